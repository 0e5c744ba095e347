#include "lib.hpp"
#include <type_traits>
#include <utility>
using fsm::events;
using fsm::merge_t;

using none = events<>;
static_assert(std::is_same_v<merge_t<>, none>);
static_assert(std::is_same_v<merge_t<events<void>>, events<void>>);
static_assert(std::is_same_v<merge_t<events<int>, none, events<int, char&>>, events<int, int, char&>>);
static_assert(std::is_same_v<merge_t<none, none, none, none, none, none, none, none>, none>);

template <int> struct tag;
template <int... I>
constexpr bool ordered(std::integer_sequence<int, I...>) {
    return std::is_same_v<merge_t<events<tag<I>>...>, events<tag<I>...>>;
}
template <int... N>
constexpr bool sizes() { return (ordered(std::make_integer_sequence<int, N>{}) && ...); }
static_assert(sizes<2, 7, 8, 9, 14, 15, 16, 17, 300>());

int main() { return 0; }
