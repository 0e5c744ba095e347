#include "lib.hpp"

template <unsigned... L>
constexpr unsigned total(swizzle::lanes<L...>) { return (0u + ... + L); }

template <unsigned... Stride>
constexpr bool gathers(swizzle::lanes<Stride...>)
{
    return ((total(typename swizzle::strided<64, 3, Stride>::type{}) == 192 + 2016 * Stride) && ...);
}

int main()
{
    constexpr bool ok = gathers(swizzle::strided<20, 1>::type{});
    return ok ? 0 : 1;
}
