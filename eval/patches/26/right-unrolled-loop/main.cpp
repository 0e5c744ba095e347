#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct adder
{
    std::size_t total = 0;
    void operator()(std::size_t i) { total += i; }
};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr std::size_t n = sizeof...(I);
    adder a;
    loops::unroll<n>(a);
    return a.total == n * (n - 1) / 2;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<80 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<16>{}) ? 0 : 1; }
