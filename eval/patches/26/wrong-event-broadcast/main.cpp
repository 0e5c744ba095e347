#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct tick { std::size_t n; };

template <std::size_t Id>
struct counter
{
    std::size_t* total;
    void operator()(const tick& t) const { *total += t.n; }
};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    std::size_t total = 0;
    bus::broadcast(tick{R}, counter<I>{&total}...);
    return total == R * sizeof...(I);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
