#include "lib.hpp"
#include <utility>

constexpr bool yes(gate::packet& p) { p.hits += 1; return true; }
constexpr bool twice(gate::packet& p) { p.hits *= 2; return true; }
constexpr bool no(gate::packet& p) { p.hits += 100; return false; }

template <gate::rule... R>
constexpr bool gives(bool verdict, unsigned hits) {
    gate::packet p{0, 0};
    return gate::admits<R...>(p) == verdict && p.hits == hits;
}
static_assert(gives<>(true, 0));
static_assert(gives<no>(false, 100));
static_assert(gives<yes, twice>(true, 2));
static_assert(gives<twice, yes>(true, 1));
static_assert(gives<yes, no, twice>(false, 101));

template <unsigned> constexpr bool nth(gate::packet& p) { return yes(p); }
template <unsigned... I>
bool longest(std::integer_sequence<unsigned, I...>) { return gives<&nth<I>...>(true, 128); }

int main() { return longest(std::make_integer_sequence<unsigned, 128>{}) ? 0 : 1; }
