#include "lib.hpp"
using acl::grants;
using acl::role;

struct base {};
struct derived final : base {};
struct opaque;
static_assert(!grants<role<>, int>::value);
static_assert(grants<role<int, char, int>, int>::value);
static_assert(!grants<role<derived>, base>::value);
static_assert(!grants<role<const int, int&>, int>::value);
static_assert(grants<role<void, opaque, int()>, opaque>::value);
static_assert(grants<role<void, int[]>, void>::value);
static_assert(std::is_base_of_v<std::true_type, grants<role<int>, int>>);
static_assert(std::is_base_of_v<std::false_type, grants<role<int>, long>>);

template <int> struct p;
template <int... I>
constexpr bool wide(std::integer_sequence<int, I...>) { return grants<role<p<I>...>, p<279>>::value; }
static_assert(wide(std::make_integer_sequence<int, 280>{}));

int main() { return 0; }
