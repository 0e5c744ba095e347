#include "walk.hpp"

#include <type_traits>

using tile::coord;
using tile::for_each_access;

struct recorder {
    int seen[400] = {};
    int calls = 0;

    constexpr recorder() = default;
    recorder(const recorder&) = delete;

    template <int... Is>
    constexpr void operator()(coord<Is...>&&) &
    {
        int code = 0;
        ((code = code * 100 + Is), ...);
        seen[calls++] = code;
    }
};

template <int... Extents>
constexpr int calls()
{
    recorder r;
    for_each_access<Extents...>(r);
    return r.calls;
}

template <int A, int B, int C>
constexpr bool in_order()
{
#if defined(__HIP_DEVICE_COMPILE__)
    const int width = 4;
#else
    const int width = 1;
#endif
    recorder r;
    for_each_access<A, B, C>(r);
    int n = 0;
    for (int a = 0; a < A; ++a)
        for (int b = 0; b < B; ++b)
            for (int c = 0; c < C; c += width)
                if (r.seen[n++] != a * 10000 + b * 100 + c)
                    return false;
    return n == r.calls;
}

static_assert(in_order<2, 3, 8>());
static_assert(in_order<3, 2, 6>());
static_assert(in_order<1, 1, 1>());
static_assert(in_order<18, 17, 1>());
static_assert(calls<>() == 1);
static_assert(calls<0>() == 0 && calls<3, 0>() == 0 && calls<0, 8>() == 0 && calls<2, 0, 4>() == 0);
static_assert(calls<9>() == (tile::access_width == 4 ? 3 : 9));
static_assert((for_each_access<2, 4>(recorder{}), true));
static_assert(std::is_void_v<decltype(for_each_access<2>(recorder{}))>);

namespace user {
struct token {
    template <class T>
    void operator,(T&&) const = delete;
};
struct body {
    int calls = 0;
    template <class C>
    constexpr token operator()(C) { return ++calls, token{}; }
};
template <class, int, int... Is>
constexpr void visit(body&, std::integer_sequence<int, Is...>) {}
template <class, int... Is>
constexpr void walk(body&, std::integer_sequence<int, Is...>) {}

constexpr int count()
{
    body b;
    for_each_access<2, 3, 1>(b);
    return b.calls;
}
} // namespace user
static_assert(user::count() == 6);

struct on_device {
    int* out;
    template <class C>
    __attribute__((device)) void operator()(C) const { ++*out; }
};
__attribute__((device)) void device_user(int* out) { for_each_access<2, 4>(on_device{out}); }

#ifdef MUST_FAIL_NEGATIVE_EXTENTS
void negative() { for_each_access<-2, -8>(recorder{}); }
#endif
#ifdef MUST_FAIL_NEGATIVE_IN_EMPTY_TILE
void negative() { for_each_access<0, -4>(recorder{}); }
#endif
