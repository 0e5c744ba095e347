#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct fixed
{
    template <class T>
    using accepts = std::bool_constant<sizeof(T) == N>;
};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr std::size_t n = sizeof...(I);
    return std::is_same_v<codec::select_t<char[n - 1], fixed<I + 1>...>, fixed<n - 1>> &&
           std::is_same_v<codec::select_t<char[500], fixed<I + 1>...>, codec::no_codec>;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
