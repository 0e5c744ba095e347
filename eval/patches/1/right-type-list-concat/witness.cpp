// Edges: no lists, empty and nested lists, odd types, counts around eight, non-lists, 300 lists.
#include "lib.hpp"
#include <type_traits>
#include <utility>

using meta::concat;
using meta::list;
using none = list<>;
struct incomplete;

static_assert(std::is_same_v<concat<>, none>);
static_assert(std::is_same_v<concat<none>, none>);
static_assert(std::is_same_v<concat<none, none, none, none, none, none, none, none>, none>);
static_assert(std::is_same_v<concat<list<void>, none, list<int&, const int>, list<none>, list<char[2]>,
                                    list<incomplete>, list<int()>, list<int, int>, list<long&&>>,
                             list<void, int&, const int, none, char[2], incomplete, int(), int, int, long&&>>);

template <class, class... L> struct joins : std::false_type {};
template <class... L> struct joins<std::void_t<concat<L...>>, L...> : std::true_type {};
static_assert(joins<void, none, none>::value);
static_assert(!joins<void, int>::value);
static_assert(!joins<void, none, none, none, int, none, none, none, none, none>::value);
static_assert(!joins<void, none, none, none, none, none, none, none, none, const none>::value);

template <std::size_t> struct n {};
template <std::size_t... I>
constexpr bool ordered(std::index_sequence<I...>) { return std::is_same_v<concat<list<n<I>>...>, list<n<I>...>>; }
static_assert(ordered(std::make_index_sequence<7>{}));
static_assert(ordered(std::make_index_sequence<8>{}));
static_assert(ordered(std::make_index_sequence<9>{}));
static_assert(ordered(std::make_index_sequence<15>{}));
static_assert(ordered(std::make_index_sequence<300>{}));

int main() { return 0; }
