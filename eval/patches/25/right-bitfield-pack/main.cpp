#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

constexpr unsigned width(std::size_t k, std::size_t i)
{
    return static_cast<unsigned>(1 + (i * i + k * i + k) % 7);
}

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    std::uint64_t want = 0;
    for (std::size_t i = 0; i != sizeof...(I); ++i)
        want = (want << width(K, i)) | (i & 1);
    return reg::pack(reg::bits<width(K, I)>{I & 1}...) == want;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<24 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<20>{}) ? 0 : 1;
}
