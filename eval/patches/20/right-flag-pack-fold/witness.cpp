#include "lib.hpp"
#include <type_traits>
#include <utility>

using regbits::mask;
static_assert(mask<>() == 0);
static_assert(mask<0>() == 1);
static_assert(mask<63>() == 0x8000000000000000ull);
static_assert(mask<64, 65>() == 3);
static_assert(mask<3, 3, 3>() == 8);
static_assert(mask<~0u>() == mask<63>());
static_assert(noexcept(mask<1, 2>()));
static_assert(std::is_same_v<decltype(mask<>()), std::uint64_t>);

template <unsigned... I>
constexpr std::uint64_t all(std::integer_sequence<unsigned, I...>) { return mask<I...>(); }
static_assert(all(std::make_integer_sequence<unsigned, 64>{}) == ~std::uint64_t{0});

int main()
{
    std::uint64_t (*f)() noexcept = &mask<1, 4>;
    return f() == 18 ? 0 : 1;
}
