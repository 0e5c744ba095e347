#include "stable_order.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using namespace sched;

static_assert(same<stable_order_t<queue<>>,
                   queue<>>, "");
static_assert(same<stable_order_t<queue<task<0, 5>>>,
                   queue<task<0, 5>>>, "");
static_assert(same<stable_order_t<queue<task<0, 1>, task<1, 2>>>,
                   queue<task<1, 2>, task<0, 1>>>, "");
static_assert(same<stable_order_t<queue<task<0, 2>, task<1, 1>>>,
                   queue<task<0, 2>, task<1, 1>>>, "");
static_assert(same<stable_order_t<queue<task<0, 3>, task<1, -1>, task<2, 7>, task<3, 0>, task<4, 4>>>,
                   queue<task<2, 7>, task<4, 4>, task<0, 3>, task<3, 0>, task<1, -1>>>, "");
static_assert(same<stable_order_t<queue<task<0, 1>, task<1, 2>, task<2, 3>, task<3, 4>, task<4, 5>, task<5, 6>>>,
                   queue<task<5, 6>, task<4, 5>, task<3, 4>, task<2, 3>, task<1, 2>, task<0, 1>>>, "");
static_assert(same<stable_order_t<queue<task<0, -2000000000>, task<1, 2000000000>, task<2, 0>>>,
                   queue<task<1, 2000000000>, task<2, 0>, task<0, -2000000000>>>, "");

// Equal priorities.
static_assert(same<stable_order_t<queue<task<0, 1>, task<1, 1>>>,
                   queue<task<0, 1>, task<1, 1>>>, "");
static_assert(same<stable_order_t<queue<task<0, 1>, task<1, 1>, task<2, 1>>>,
                   queue<task<0, 1>, task<2, 1>, task<1, 1>>>, "");
static_assert(same<stable_order_t<queue<task<0, 1>, task<1, 1>, task<2, 1>, task<3, 1>>>,
                   queue<task<0, 1>, task<2, 1>, task<1, 1>, task<3, 1>>>, "");
static_assert(same<stable_order_t<queue<task<0, 0>, task<1, 0>, task<2, 0>, task<3, 0>, task<4, 0>, task<5, 0>, task<6, 0>>>,
                   queue<task<0, 0>, task<4, 0>, task<2, 0>, task<6, 0>, task<1, 0>, task<5, 0>, task<3, 0>>>, "");
static_assert(same<stable_order_t<queue<task<0, 2>, task<1, 1>, task<2, 1>, task<3, 2>, task<4, 1>, task<5, 2>, task<6, 2>, task<7, 1>, task<8, 3>>>,
                   queue<task<8, 3>, task<0, 2>, task<6, 2>, task<5, 2>, task<3, 2>, task<4, 1>, task<2, 1>, task<1, 1>, task<7, 1>>>, "");
static_assert(same<stable_order_t<queue<task<0, 1>, task<1, 4>, task<2, 4>, task<3, 1>, task<4, 4>, task<5, 4>, task<6, 1>, task<7, 1>, task<8, 4>, task<9, 4>, task<10, 4>>>,
                   queue<task<8, 4>, task<4, 4>, task<2, 4>, task<10, 4>, task<1, 4>, task<9, 4>, task<5, 4>, task<0, 1>, task<6, 1>, task<3, 1>, task<7, 1>>>, "");
static_assert(same<stable_order_t<queue<task<9, 1>, task<3, 1>, task<7, 1>, task<3, 1>, task<1, 1>>>,
                   queue<task<9, 1>, task<1, 1>, task<7, 1>, task<3, 1>, task<3, 1>>>, "");
static_assert(same<stable_order_t<queue<task<4, 2>, task<4, 2>, task<4, 2>>>,
                   queue<task<4, 2>, task<4, 2>, task<4, 2>>>, "");

template <class Q, class = stable_order_t<Q>> constexpr bool sortable(int) { return true; }
template <class Q> constexpr bool sortable(long) { return false; }
static_assert(sortable<queue<>>(0) && !sortable<int>(0) && !sortable<queue<task<0, 0>, int>>(0), "");
static_assert(!sortable<const queue<task<0, 0>>>(0) && !sortable<queue<const task<0, 0>>>(0), "");
static_assert(stable_order_t<queue<task<7, 1>, task<8, 2>>>::id_at(0) == 8, "");
