#include "lib.hpp"
#include <type_traits>

struct incomplete;
using odd = tlist::list<const void, int&&, char[3], int(long), incomplete, volatile int>;
static_assert(std::is_same_v<tlist::at_t<0, odd>, const void>);
static_assert(std::is_same_v<tlist::at_t<1, odd>, int&&>);
static_assert(std::is_same_v<tlist::at_t<2, odd>, char[3]>);
static_assert(std::is_same_v<tlist::at_t<3, odd>, int(long)>);
static_assert(std::is_same_v<tlist::at_t<4, odd>, incomplete>);
static_assert(std::is_same_v<tlist::at_t<5, odd>, volatile int>);

template <std::size_t I, class L>
concept has_at = requires { typename tlist::at_t<I, L>; };
static_assert(has_at<5, odd> && !has_at<6, odd>);
static_assert(!has_at<static_cast<std::size_t>(-1), odd>);
static_assert(!has_at<0, tlist::list<>> && !has_at<0, int>);

int main() { return 0; }
