#include "lib.hpp"
#include <climits>
#include <utility>

using histo::valid_edges;

static_assert(std::is_same_v<valid_edges<>, std::true_type>);
static_assert(std::is_same_v<valid_edges<4>, std::true_type>);
static_assert(std::is_same_v<valid_edges<4, 5>, std::true_type>);
static_assert(std::is_same_v<valid_edges<4, 4>, std::false_type>);
static_assert(valid_edges<-3, -2, -1>::value);
static_assert(valid_edges<LONG_MIN, 0, LONG_MAX>::value);
static_assert(!valid_edges<LONG_MAX, LONG_MIN>::value);
static_assert(!valid_edges<2, 1, 3, 4>::value);
static_assert(!valid_edges<1, 3, 2, 4>::value);
static_assert(!valid_edges<1, 2, 4, 3>::value);

template <long... Is>
constexpr bool many(std::integer_sequence<long, Is...>)
{
    return valid_edges<Is...>::value;
}

int main() { return many(std::make_integer_sequence<long, 280>{}) ? 0 : 1; }
