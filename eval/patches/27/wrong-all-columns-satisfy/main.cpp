#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    return table::stored_inline<char[I % 8 + 1]...>;
}
int main() { return run(std::make_index_sequence<200>{}) ? 0 : 1; }
