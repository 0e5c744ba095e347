// Slip: mismatched operands are now a hard error inside the class, not a missing member.
#include "lib.hpp"
template <class... Ts>
concept blendable = requires { typename simd::uniform_t<Ts...>; };
static_assert(blendable<int, int>);
static_assert(!blendable<int, float>);
int main() { return 0; }
