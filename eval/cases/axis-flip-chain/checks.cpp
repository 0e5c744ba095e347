#include <type_traits>
#include <utility>

#include "flip.hpp"

template <long Want, long Index, long... E>
constexpr bool maps = view::source_index_v<Index, E...> == Want &&
                      std::is_base_of_v<std::integral_constant<long, Want>, view::source_index<Index, E...>>;

static_assert(maps<0, 0> && maps<7, 7> && maps<-3, -3>);
static_assert(maps<9, 0, 10> && maps<6, 3, 10> && maps<-3, 12, 10>);
static_assert(maps<0, 0, 1> && maps<3, 3, 10, 10>);
static_assert(maps<6, 2, 10, 6> && maps<-2, 2, 6, 10>);
static_assert(maps<14, 1, 20, 10, 6> && maps<13, 1, 20, 10, 6, 4>);
static_assert(maps<(1L << 40) - 6, 5, 1L << 40>);
static_assert(maps<5, 5, __LONG_MAX__, __LONG_MAX__, __LONG_MAX__, __LONG_MAX__>);
static_assert(std::is_same_v<decltype(view::source_index<1, 4>::value), const long>);
static_assert(std::is_same_v<view::source_index<1, 4>::type, std::integral_constant<long, 2>>);

template <long... I>
view::source_index<2, (I + 5)...> nested(std::integer_sequence<long, I...>);
static_assert(decltype(nested(std::make_integer_sequence<long, 32>{}))::value == -14);

#ifdef MUST_FAIL_EMPTY_AXIS
long bad = view::source_index_v<0, 4, 0, 4>;
#endif
#ifdef MUST_FAIL_NEGATIVE_AXIS
long bad = view::source_index_v<0, -2>;
#endif
#ifdef MUST_FAIL_TOO_DEEP
decltype(nested(std::make_integer_sequence<long, 33>{})) bad;
#endif
