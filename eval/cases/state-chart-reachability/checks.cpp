#include "reachable.hpp"

using namespace fsm;
struct e;
struct never;
template <> struct fsm::can_fire<never> : std::false_type {};
template <int F, int T> using go = on<F, e, T>;
template <int Start, class Want, class... Ts>
constexpr bool finds = std::is_same_v<typename reachable<Start, chart<Ts...>>::type, Want>;

static_assert(finds<3, states<3>>);
static_assert(finds<3, states<3>, go<3, 3>> && finds<3, states<3>, go<1, 2>, go<2, 3>>);
static_assert(finds<0, states<0, 1>, go<0, 1>>);
static_assert(finds<0, states<0, 1, 2, 3>, go<2, 3>, go<1, 2>, go<0, 1>>);
static_assert(finds<0, states<0, 1, 2>, go<0, 1>, go<1, 2>, go<2, 0>>);
static_assert(finds<0, states<0, 9, 4, 7, 1>, go<4, 1>, go<0, 9>, go<9, 7>, go<0, 4>>);
static_assert(finds<0, states<0, 2, 1, 3>, go<0, 2>, go<0, 1>, go<0, 2>, go<1, 3>, go<2, 3>>);
static_assert(finds<1000000, states<1000000, -7, 64>, go<-7, 64>, go<1000000, -7>>);

static_assert(finds<0, states<0, 1, 8, 2, 5>, go<0, 1>, go<any_state, 8>, go<0, 2>, go<8, 5>>);
static_assert(finds<4, states<4, 8>, go<any_state, 8>>);

static_assert(finds<0, states<0>, on<0, disabled<e>, 1>, go<1, 2>>);
static_assert(finds<0, states<0, 2, 1>, on<0, never, 1>, go<0, 2>, go<2, 1>, on<any_state, never, 6>>);

using pair = reachable<5, chart<go<5, 6>, go<7, 5>>>;
static_assert(std::is_base_of_v<states<5, 6>, pair>);
static_assert(pair::size == 2 && pair::has(6) && !pair::has(7) && noexcept(pair::has(0)));
static_assert(std::is_same_v<decltype(pair::size), const std::size_t>);

template <class C, class = void> constexpr bool searchable = false;
template <class C> constexpr bool searchable<C, std::void_t<typename reachable<0, C>::type>> = true;
static_assert(searchable<chart<>> && !searchable<int> && !searchable<chart<go<0, 1>, int>>);

#ifdef MUST_FAIL_START_ANYWHERE
reachable<any_state, chart<go<0, 1>>> anywhere;
#endif
