#include "lib.hpp"
#include <utility>
using soa::record;
using soa::view;
using soa::views_of;

struct incomplete;
static_assert(std::is_same_v<views_of<record<>>, record<>>);
static_assert(std::is_same_v<views_of<record<int, char, int>>, record<view<int>, view<char>, view<int>>>);
static_assert(std::is_same_v<views_of<record<void, int&, incomplete>>, record<view<void>, view<int&>, view<incomplete>>>);
static_assert(std::is_same_v<views_of<record<record<int>>>, record<view<record<int>>>>);

template <typename R> concept viewable = requires { typename views_of<R>; };
static_assert(viewable<record<int>> && !viewable<int>);

template <int> struct tag;
template <int... I>
constexpr bool wide(std::integer_sequence<int, I...>) {
    return std::is_same_v<views_of<record<tag<I>...>>, record<view<tag<I>>...>>;
}
static_assert(wide(std::make_integer_sequence<int, 300>{}));

int main() { return 0; }
