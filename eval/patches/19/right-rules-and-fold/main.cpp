#include "lib.hpp"
#include <utility>

template <long Start, long... Is>
bool outside(long value, std::integer_sequence<long, Is...>)
{
    return vetting::passes(value, vetting::is_not<Start + Is>{}...);
}

template <long... Starts>
int count(long value, std::integer_sequence<long, Starts...>)
{
    return (0 + ... + (outside<Starts>(value, std::make_integer_sequence<long, 32>{}) ? 1 : 0));
}

int main()
{
    constexpr auto starts = std::make_integer_sequence<long, 30>{};
    return count(-1, starts) == 30 && count(4, starts) == 25 && count(31, starts) == 0 ? 0 : 1;
}
