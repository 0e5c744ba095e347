#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Last, std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return md::element_count<(I % 50 == 0 ? 2 : 1)..., Last>::value;
}
int main() { return !(run<3>(std::make_index_sequence<150>{}) == 24 && run<5>(std::make_index_sequence<150>{}) == 40 && run<md::dynamic>(std::make_index_sequence<150>{}) == md::dynamic); }
