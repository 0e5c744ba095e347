#include "window.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using stencil::all_taps;
using stencil::tap;

struct recorder {
    int stop_at = -1, calls = 0, codes[400] = {};
    template <int... Os> constexpr bool operator()(tap<Os...>&&) &
    {
        int code = 0;
        ((code = code * 10 + Os + 5), ...);
        codes[calls] = code;
        return calls++ != stop_at;
    }
};
template <int... Rs, class... Codes> constexpr bool visits(int stop_at, bool result, Codes... codes)
{
    recorder r{stop_at};
    int i = 0;
    return all_taps<Rs...>(r) == result && r.calls == sizeof...(Codes) && ((r.codes[i++] == codes) && ...);
}
static_assert(visits<>(-1, true, 0) && visits<>(0, false, 0));
static_assert(visits<0>(-1, true, 5) && visits<2>(-1, true, 3, 4, 5, 6, 7));
static_assert(visits<1, 1>(-1, true, 44, 45, 46, 54, 55, 56, 64, 65, 66));
static_assert(visits<1, 0, 2>(6, false, 453, 454, 455, 456, 457, 553, 554));
static_assert(visits<1, 1>(0, false, 44) && visits<1>(2, false, 4, 5, 6));
static_assert(visits<-1>(-1, true) && visits<1, -1>(-1, true) && visits<-1, -2>(-1, true));
static_assert([] { recorder r; return all_taps<3, 3, 3>(r) && r.calls == 343 && r.codes[342] == 888; }());

// The visitor is used in place, as an lvalue.
struct pinned {
    constexpr pinned() = default;
    pinned(const pinned&) = delete;
    constexpr bool operator()(auto) & { return true; }
    constexpr bool operator()(auto) const& { return false; }
    bool operator()(auto) && = delete;
};
constexpr pinned frozen;
static_assert(all_taps<1, 1>(pinned{}) && !all_taps<1, 1>(frozen));

// Results are only converted to bool, and do not outlive their tap.
struct answer {
    int* alive;
    constexpr ~answer() { --*alive; }
    constexpr explicit operator bool() const { return *alive == 1; }
    template <class T> void operator&&(T&&) const = delete;
    template <class T> void operator,(T&&) const = delete;
};
static_assert([] { int alive = 0; return all_taps<1, 1>([&](auto) { ++alive; return answer{&alive}; }); }());
static_assert(all_taps<1>([](auto) { return 2; }));
static_assert(same<decltype(all_taps<0>([](auto) { return 2; })), bool>);
static_assert(all_taps<2, -1>(0));

namespace user {
struct broom { constexpr bool operator()(auto) const { return true; } };
template <class W, class... As> constexpr bool sweep(broom&, As...) { return false; }
template <class W, class... As> constexpr bool show(broom&, As...) { return false; }
template <class... As> constexpr bool run(broom&, As...) { return false; }
}
static_assert(all_taps<1, 1>(user::broom{}));

bool on_host(int limit) { return all_taps<1, 1>([=](auto t) { return t.manhattan < limit; }); }
STENCIL_KERNEL void on_device(int* p) { *p = all_taps<1, 1>([=](auto t) { return t.manhattan < *p; }); }
