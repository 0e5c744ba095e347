#include "lib.hpp"
#include <climits>
using anim::is_timeline;
static_assert(is_timeline<>::value);
static_assert(is_timeline<LONG_MIN>::value);
static_assert(is_timeline<LONG_MIN, -1, 0, LONG_MAX>::value);
static_assert(!is_timeline<1, 1>::value);
static_assert(!is_timeline<2, 1, 3>::value);
static_assert(!is_timeline<1, 2, 3, 3>::value);
static_assert(std::is_base_of_v<std::true_type, is_timeline<1, 2>>);
static_assert(std::is_base_of_v<std::false_type, is_timeline<2, 1>>);
template <long... T>
concept playable = requires { typename anim::Track<T...>; };
static_assert(playable<0, 5> && !playable<5, 0>);
int main() { return anim::Track<>::keys; }
