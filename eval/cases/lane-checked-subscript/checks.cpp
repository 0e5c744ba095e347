#include "fragment.hpp"

#include <type_traits>

using wave::fragment;
using wave::lane;
using wave::with_lanes;

constexpr fragment<int, 5> five{{1, 2, 3, 4, 5, 6, 7, 8}};

struct digits
{
    template <class... Ts>
    constexpr int operator()(const Ts&... xs) const
    {
        int n = 0;
        ((n = n * 10 + xs), ...);
        return n;
    }
};

#if defined(__HIP_DEVICE_COMPILE__)
static_assert(with_lanes<0, 1, 2, 3, 4>(five, digits{}) == 21436);
static_assert(with_lanes<4, 0, 0>(five, digits{}) == 622);
static_assert(five[lane<2>{}] == 4 && five.at(lane<3>{}) == 3);
#else
static_assert(with_lanes<0, 1, 2, 3, 4>(five, digits{}) == 12345);
static_assert(with_lanes<4, 0, 0>(five, digits{}) == 511);
static_assert(five[lane<2>{}] == 3 && five.at(lane<3>{}) == 4);
#endif
static_assert(with_lanes<>(five, digits{}) == 0);

struct same
{
    template <class T>
    constexpr T&& operator()(T&& x) const { return static_cast<T&&>(x); }
};
static_assert(std::is_same_v<decltype(with_lanes<1>(five, same{})), const int&>);
static_assert(&with_lanes<3>(five, same{}) == &five[lane<3>{}]);
static_assert(std::is_same_v<decltype(five[lane<0>{}]), const int&>);
static_assert(noexcept(five[lane<0>{}]) && noexcept(five.at(lane<0>{})));

struct category
{
    constexpr int operator()(int) const& { return 1; }
    constexpr int operator()(int) && { return 2; }
};
constexpr category kept{};
static_assert(with_lanes<0>(five, kept) == 1 && with_lanes<0>(five, category{}) == 2);

__attribute__((device)) int on_device(const fragment<int, 5>& f) { return with_lanes<0, 4>(f, digits{}); }

#ifdef MUST_FAIL_LANE_IN_THE_PADDING
int padding(const fragment<int, 5>& f) { return with_lanes<0, 5, 1>(f, digits{}); }
#endif
#ifdef MUST_FAIL_LANE_PAST_THE_STORAGE
int past(const fragment<int, 5>& f) { return with_lanes<12>(f, digits{}); }
#endif
#ifdef MUST_FAIL_NEGATIVE_LANE
int negative(const fragment<int, 5>& f) { return with_lanes<1, -1>(f, digits{}); }
#endif
#ifdef MUST_FAIL_SUBSCRIPT
int subscript(const fragment<int, 5>& f) { return f[lane<5>{}]; }
#endif
#ifdef MUST_FAIL_AT
int member(const fragment<int, 5>& f) { return f.at(lane<5>{}); }
#endif
