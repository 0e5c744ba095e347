#include "lib.hpp"

using soa::const_view;
using soa::row;
struct incomplete;

static_assert(std::is_same_v<const_view<row<>>, row<>>);
static_assert(std::is_same_v<const_view<row<void, incomplete>>, row<const void*, const incomplete*>>);
static_assert(std::is_same_v<const_view<row<int&, int*, const int>>, row<int*, int* const*, const int*>>);
static_assert(std::is_same_v<const_view<row<int[2], void()>>, row<const int (*)[2], void (*)()>>);
static_assert(std::is_same_v<const_view<row<row<int>>>, row<const row<int>*>>);

template <class R, class = void>
constexpr bool viewable = false;
template <class R>
constexpr bool viewable<R, std::void_t<const_view<R>>> = true;
static_assert(viewable<row<int>> && !viewable<int> && !viewable<const row<int>>);

int main() { return 0; }
