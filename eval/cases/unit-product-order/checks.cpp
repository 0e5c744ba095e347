#include <cstddef>
#include <utility>
#ifdef WITHOUT_BUILTINS
#undef __has_builtin
#define __has_builtin(x) 0
#endif
#include "quantity.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using namespace measure;
template <int E> using kg = power<kilogram, E>;
template <int E> using m = power<metre, E>;
template <int E> using s = power<second, E>;
template <class... Ps> using tidy = canonical_t<unit<Ps...>>;

static_assert(same<tidy<>, unit<>> && same<tidy<m<0>>, unit<>> && same<tidy<m<2>>, unit<m<2>>>);
static_assert(same<tidy<s<-2>, m<1>, kg<1>>, unit<kg<1>, m<1>, s<-2>>>);
static_assert(same<tidy<m<1>, kg<1>>, unit<kg<1>, m<1>>>);
static_assert(same<tidy<m<1>, s<1>, m<2>, s<-4>, m<3>>, unit<m<6>, s<-3>>>);
static_assert(same<tidy<m<1>, s<1>, m<-1>, s<-1>>, unit<>>);
static_assert(same<tidy<s<1>, m<1>, kg<0>, m<-1>>, unit<s<1>>>);
static_assert(same<tidy<power<radian, 1>, s<-1>>, unit<s<-1>, power<radian, 1>>>);

struct foot { static constexpr int rank = 20; };
struct inch { static constexpr int rank = 20; };
template <int E> using ft = power<foot, E>;
template <int E> using in = power<inch, E>;
static_assert(same<tidy<ft<1>, m<-1>>, unit<ft<1>, m<-1>>> && same<tidy<m<-1>, ft<1>>, unit<m<-1>, ft<1>>>);
static_assert(same<tidy<s<1>, in<1>, m<1>, kg<1>, ft<1>, m<1>, in<2>>, unit<kg<1>, in<3>, m<2>, ft<1>, s<1>>>);
static_assert(same<tidy<ft<1>, m<1>, ft<-1>, ft<5>>, unit<ft<5>, m<1>>>);
static_assert(same<tidy<ft<0>, m<1>, ft<2>>, unit<ft<2>, m<1>>>);
static_assert(same<tidy<power<const metre, 1>, m<1>>, unit<power<const metre, 1>, m<1>>>);

struct coin { static constexpr int rank = 99; };
template <> inline constexpr int measure::rank_of<coin> = 1;
static_assert(same<tidy<kg<-1>, power<coin, 1>>, unit<power<coin, 1>, kg<-1>>>);

template <class U> concept has_form = requires { typename canonical_t<U>; };
static_assert(!has_form<int> && !has_form<unit<metre>> && !has_form<unit<m<1>, int>>);

constexpr quantity<unit<m<1>>> length{6};
constexpr quantity<unit<s<1>>> span{2};
static_assert(same<decltype(span * length), quantity<unit<m<1>, s<1>>>> && (span * length).value == 12);
static_assert(same<decltype(length / span / span), quantity<unit<m<1>, s<-2>>>> && (length / span).value == 3);
static_assert(same<decltype(length / length), quantity<unit<>>> && noexcept(length * span));

struct unranked { static constexpr int rank = 0; };
#ifdef MUST_FAIL_RANK_ZERO
tidy<power<unranked, 1>> alone;
#endif
#ifdef MUST_FAIL_RANK_ZERO_CANCELLED
tidy<m<1>, power<unranked, 1>, power<unranked, -1>> cancelled;
#endif
