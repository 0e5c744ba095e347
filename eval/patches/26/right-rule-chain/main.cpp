#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Min>
struct at_least
{
    constexpr bool operator()(std::size_t v) const { return v >= Min; }
};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    return validate::rules_passed(R + 10, at_least<I>{}...) == R + 11;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
