// Edges: an empty list, repeats, the ends of the range, the base class, 300 suites.
#include "lib.hpp"
#include <cstddef>
#include <utility>
using namespace tlspolicy;

static_assert(rank<0, preference<>>::value == not_offered);
static_assert(!offers<0x1301, preference<>>);
static_assert(rank<0, preference<0>>::value == 0);
static_assert(rank<0, preference<1, 2>>::value == not_offered);
static_assert(rank<7, preference<1, 7, 3, 7>>::value == 1);
static_assert(rank<0xFFFF, preference<0x00FF, 0xFFFF>>::value == 1);
static_assert(std::is_base_of_v<std::integral_constant<int, 1>, rank<7, preference<1, 7>>>);

template <std::size_t... I> preference<static_cast<suite_id>(I)...> all(std::index_sequence<I...>);
using Registry = decltype(all(std::make_index_sequence<300>{}));
static_assert(rank<299, Registry>::value == 299);
static_assert(!offers<300, Registry>);

int main() { return rank<5, preference<5, 5>>{}(); }
