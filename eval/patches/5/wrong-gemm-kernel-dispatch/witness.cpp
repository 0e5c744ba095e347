// Fault: kernels after the first match are now asked too, so one whose test is ill-formed for this problem breaks the build.
#include "lib.hpp"

struct scalar_kernel {
    template <class P> static constexpr bool supports = std::is_arithmetic_v<typename P::element>;
};
struct packed_kernel {
    template <class P> static constexpr bool supports = P::k % P::element::lanes == 0;
};
struct int4x8 { static constexpr int lanes = 8; };

template <class E>
using kernel_for = tilegemm::select_kernel_t<tilegemm::problem<E, 16, 16, 64>, scalar_kernel, packed_kernel>;

static_assert(std::is_same_v<kernel_for<int4x8>, packed_kernel>);
static_assert(std::is_same_v<kernel_for<float>, scalar_kernel>);

int main() { return 0; }
