// Fault: lanes are tracked modulo 64, so lanes k and k + 64 of a two-source byte shuffle count as a conflict.
#include "lib.hpp"
#include <utility>

// Interleave the low halves of two 64-byte registers (vpermt2b): 0, 64, 1, 65, ...
template <unsigned... I>
swizzle::pattern<(I / 2 + I % 2 * 64)...> zip_low(std::integer_sequence<unsigned, I...>);

int main() {
    using zip = decltype(zip_low(std::make_integer_sequence<unsigned, 64>{}));
    return zip::conflict_free ? 0 : 1;
}
