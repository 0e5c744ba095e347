#include "lib.hpp"

template <unsigned N>
constexpr unsigned lanes_up_to() {
    return swizzle::identity_mask<N>::count() + lanes_up_to<N - 8>();
}
template <>
constexpr unsigned lanes_up_to<0>() { return 0; }

int main() { return lanes_up_to<160>() == 1680 ? 0 : 1; }
