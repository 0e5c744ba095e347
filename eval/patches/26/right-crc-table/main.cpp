#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr std::uint32_t p = 0xEDB88320u + R;
    for (std::size_t i = 0; i < sizeof...(I); ++i)
        if (crc::table<p, sizeof...(I)>[i] != crc::entry(p, i)) return false;
    return true;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<256>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<6>{}) ? 0 : 1; }
