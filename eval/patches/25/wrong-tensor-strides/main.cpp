#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr std::size_t n = sizeof...(I);
    using shape = nd::dims<(I + 1 == n ? K + 3 : 2)...>;
    using want = nd::dims<(I + 1 == n ? 1 : (K + 3) << (I + 1 == n ? 0 : n - 2 - I))...>;
    return std::is_same_v<nd::strides_t<shape>, want> && nd::volume_v<shape> == ((K + 3) << (n - 1));
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<16 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<24>{}) ? 0 : 1;
}
