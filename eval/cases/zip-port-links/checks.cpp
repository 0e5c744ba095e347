#include "connect.hpp"
#include "crossing.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using namespace rtl;
using a = port<1>;
using b = port<8>;
using c = port<16>;

static_assert(same<connect_t<bundle<>, bundle<>>, netlist<>>);
static_assert(same<connect_t<bundle<a>, bundle<b>>, netlist<net<a, b>>>);
static_assert(same<connect_t<bundle<b>, bundle<b>>, netlist<net<b, b>>>);
static_assert(same<connect_t<bundle<a, b, a, a>, bundle<b, c, c, b>>, netlist<net<a, b>, net<b, c>, net<a, c>, net<a, b>>>);

static_assert(same<connect_t<bundle<const a, b>, bundle<b, const c>>, netlist<net<a, b>, net<b, const c>>>);
static_assert(same<connect_t<bundle<volatile a>, bundle<b>>, netlist<net<volatile a, b>>>);

static_assert(same<connect_t<bundle<a, b, const b>, bundle<port<2, 1>, c, port<16, 2>>>,
                   netlist<synchroniser<0, 1>, net<b, c>, async_fifo<8, 0, 2>>>);

struct pad { static constexpr unsigned bits = 4; };
struct buffer;
template <class To> struct rtl::link_for<pad, To> { using type = buffer; };
static_assert(same<connect_t<bundle<a, pad>, bundle<pad, b>>, netlist<net<a, pad>, buffer>>);

static_assert(connectable<bundle<>, bundle<>> && connectable<bundle<a, b>, bundle<b, c>>);
static_assert(!connectable<bundle<a>, bundle<>> && !connectable<bundle<>, bundle<a>>);
static_assert(!connectable<bundle<a, a, a>, bundle<b, b>> && !connectable<bundle<a>, bundle<b, b>>);
static_assert(!connectable<bundle<c, c>, bundle<a>> && !connectable<bundle<int>, bundle<int, int>>);
static_assert(!connectable<a, b> && !connectable<const bundle<a>, bundle<b>>);

#ifdef MUST_FAIL_NARROW_FIRST
connect_t<bundle<c, a>, bundle<b, b>>* first;
#endif
#ifdef MUST_FAIL_NARROW_LAST
connect_t<bundle<a, a, c>, bundle<b, b, b>>* last;
#endif
