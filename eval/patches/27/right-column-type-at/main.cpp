#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    using r = db::row<char[I + 1]...>;
    return ((sizeof(db::column_t<I, r>) == I + 1) && ...);
}
int main() { return run(std::make_index_sequence<60>{}) ? 0 : 1; }
