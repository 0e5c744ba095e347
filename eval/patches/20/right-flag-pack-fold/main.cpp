#include "lib.hpp"
#include <utility>

template <unsigned Base, unsigned... I>
constexpr bool field(std::integer_sequence<unsigned, I...>)
{
    return regbits::mask<(Base + I)...>() == (std::uint64_t{0xFFFFFF} << Base);
}

template <unsigned... Base>
constexpr bool fields(std::integer_sequence<unsigned, Base...>)
{
    return (field<Base>(std::make_integer_sequence<unsigned, 24>{}) && ...);
}

int main()
{
    constexpr bool ok = fields(std::make_integer_sequence<unsigned, 40>{});
    return ok ? 0 : 1;
}
