#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Channel>
struct meter
{
    std::size_t* total;
    void operator()(std::size_t v) const { *total += v; }
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    std::size_t total = 0;
    const std::size_t tick = K + 1;
    sig::emit(tick, meter<I % 4>{&total}...);
    return total == tick * sizeof...(I);
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<48 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<8>{}) ? 0 : 1;
}
