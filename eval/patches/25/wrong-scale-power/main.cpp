#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K>
bool check()
{
    constexpr std::int64_t radix = static_cast<std::int64_t>(K) + 2;
    std::int64_t want = 1;
    for (int i = 0; i != 7; ++i)
        want *= radix;
    return fixed::scale_v<radix, 7> == want && fixed::number<radix, 7>{3 * want + 1}.whole() == 3;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>() && ...);
}

int main()
{
    return check_all(std::make_index_sequence<120>{}) ? 0 : 1;
}
