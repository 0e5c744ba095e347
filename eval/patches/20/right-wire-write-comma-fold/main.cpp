#include "lib.hpp"
#include <cstdint>
#include <utility>

template <int Kind, int I>
using field = std::conditional_t<((Kind >> (I % 5)) & 1) != 0, std::uint32_t, std::uint8_t>;

template <int Kind, int... I>
constexpr bool message(std::integer_sequence<int, I...>)
{
    unsigned char buffer[4 * sizeof...(I)] = {};
    const unsigned char* end = wirefmt::encode(buffer, static_cast<field<Kind, I>>(I + 1)...);
    return buffer[0] == 1 && end == buffer + (sizeof(field<Kind, I>) + ...);
}

template <int... Kind>
constexpr bool messages(std::integer_sequence<int, Kind...>)
{
    return (message<Kind>(std::make_integer_sequence<int, 30>{}) && ...);
}

int main()
{
    constexpr bool ok = messages(std::make_integer_sequence<int, 32>{});
    return ok ? 0 : 1;
}
