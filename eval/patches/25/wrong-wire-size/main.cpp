#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct blob
{
    unsigned char bytes[N];
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using body = msg::record<blob<1 + (I + K) % 5>..., blob<K + 1>>;
    using packet = msg::record<const short, body>;
    return msg::wire_size_v<packet> == sizeof(short) + ((1 + (I + K) % 5) + ... + (K + 1));
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<32 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<24>{}) ? 0 : 1;
}
