#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R>
struct leg
{
    std::size_t minutes;
    constexpr bool operator<(const leg& o) const { return minutes < o.minutes; }
};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const leg<R> legs[] = {leg<R>{I == R + 5 ? 3 : 10 + I}...};
    return &route::cheapest(legs[I]...) == &legs[R + 5];
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
