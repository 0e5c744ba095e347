#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t W, std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return simd::vector_width<(W * (I + 2))...>();
}
int main() { return !(run<4>(std::make_index_sequence<150>{}) == 4 && run<8>(std::make_index_sequence<150>{}) == 8 && run<6>(std::make_index_sequence<120>{}) == 6); }
