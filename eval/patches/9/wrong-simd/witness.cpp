// Slip: enable_if sits inside the class body, so mixed lanes are a hard error and no longer a substitution failure.
#include "lib.hpp"

template <class A, class B, class = typename simd::lane_type<A, B>::type>
constexpr bool vectorisable(int) { return true; }

template <class A, class B>
constexpr bool vectorisable(long) { return false; }

int main() { return vectorisable<float, float>(0) && !vectorisable<float, int>(0) ? 0 : 1; }
