#include "lib.hpp"
#include <type_traits>
using fsm::events;
using fsm::merge;

template <int> struct e;
template <int... I>
struct in_order : std::is_same<typename merge<events<e<I>>...>::type, events<e<I>...>> {};

static_assert(std::is_same<merge<>::type, events<>>::value, "");
static_assert(in_order<1>::value && in_order<1, 1>::value, "");
static_assert(in_order<1, 2, 3, 4, 5, 6, 7>::value, "");
static_assert(in_order<1, 2, 3, 4, 5, 6, 7, 8>::value, "");
static_assert(in_order<1, 2, 3, 4, 5, 6, 7, 8, 9>::value, "");
static_assert(in_order<1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16>::value, "");
typedef events<> none;
static_assert(std::is_same<merge<none, events<void, int&>, none, none, events<none>, none, none, none, events<void>>::type,
                           events<void, int&, none, void>>::value, "");

int main() { return 0; }
