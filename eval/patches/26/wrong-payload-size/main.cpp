#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct blob { char bytes[N]; };

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr std::size_t n = sizeof...(I);
    return rpc::wire_size<rpc::message<blob<I + 1>...>>::value == n * (n + 1) / 2;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<16>{}) ? 0 : 1; }
