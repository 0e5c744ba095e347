#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using events::listed;
struct Incomplete;
template <int> struct E {};
static_assert(!listed<int>);
static_assert(listed<int, int>);
static_assert(listed<int, int, int, int>);
static_assert(listed<int, char, int>);
static_assert(!listed<int, const int, int&, long>);
static_assert(listed<void, Incomplete, void, int()>);
static_assert(std::is_same_v<decltype(listed<int, char>), const bool>);
static_assert(!events::Subscriber<>::wants<int>());

template <int... I>
constexpr bool large(std::integer_sequence<int, I...>) { return listed<E<269>, E<I>...>; }

int main() { return large(std::make_integer_sequence<int, 270>{}) ? 0 : 1; }
