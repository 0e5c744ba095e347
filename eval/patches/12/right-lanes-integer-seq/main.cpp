#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned... W>
constexpr unsigned widths(std::integer_sequence<unsigned, W...>) {
    return (simd::identity_shuffle<W>::width + ...);
}
int main() { return widths(std::make_integer_sequence<unsigned, 65>{}) == 2080 ? 0 : 1; }
