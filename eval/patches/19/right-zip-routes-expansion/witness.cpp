#include "lib.hpp"
#include <type_traits>

using namespace wiring;

struct incomplete;

template <class A, class B, class = void>
constexpr bool connects = false;
template <class A, class B>
constexpr bool connects<A, B, std::void_t<connect_t<A, B>>> = true;

static_assert(std::is_same_v<connect_t<list<>, list<>>, list<>>);
static_assert(std::is_same_v<connect_t<list<int>, list<char>>, list<route<int, char>>>);
static_assert(std::is_same_v<connect_t<list<void, const int&, int[2]>, list<incomplete, int(), void>>,
                             list<route<void, incomplete>, route<const int&, int()>, route<int[2], void>>>);
static_assert(std::is_same_v<connect_t<list<list<>, list<>>, list<list<int>, list<int>>>,
                             list<route<list<>, list<int>>, route<list<>, list<int>>>>);
static_assert(connects<list<int>, list<int>>);
static_assert(!connects<int, list<int>>);
static_assert(!connects<list<>, list<int>>);

int main() { return 0; }
