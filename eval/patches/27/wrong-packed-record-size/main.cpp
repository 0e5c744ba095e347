#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct marker {};
template <std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return layout::record_size<char, marker, int[I % 2 + 1]...>;
}
int main() { return run(std::make_index_sequence<200>{}) == 1204 ? 0 : 1; }
