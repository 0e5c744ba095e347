#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr std::uint32_t poly = static_cast<std::uint32_t>(0xEDB88320u + 2 * K);
    static constexpr crc::table t = crc::make_table<poly>();
    return t[0] == 0 && t[128] == poly && ((t[I ^ 128] == (t[I] ^ poly)) && ...);
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<8 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<6>{}) ? 0 : 1;
}
