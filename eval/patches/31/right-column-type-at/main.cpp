#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I> struct col { static constexpr std::size_t id = I; };
template <std::size_t... I> std::size_t run(std::index_sequence<I...>) {
    using S = table::schema<col<I>...>;
    return (table::column_t<I, S>::id + ...);
}
int main() { return run(std::make_index_sequence<60>{}) != 1770; }
