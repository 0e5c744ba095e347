#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t I>
using field = std::conditional_t<(I % (R + 2) == 0), std::uint32_t, std::uint16_t>;

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    unsigned char buf[4 * sizeof...(I)] = {};
    const std::size_t n = packet::encode(buf, static_cast<field<R, I>>(I)...);
    return n == (sizeof(field<R, I>) + ...) && buf[n - 1] == sizeof...(I) - 1 && buf[5] == 1;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
