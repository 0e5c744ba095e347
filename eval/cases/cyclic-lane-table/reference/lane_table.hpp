#pragma once

#define WV_FN __attribute__((host, device))
#define WV_ENTRY __attribute__((global))

namespace wave {

inline constexpr int max_lanes = 128;

template <int... Vs>
struct lanes
{
    using type = lanes;
    static constexpr int size = sizeof...(Vs);
};

namespace detail {

template <class T, T... Is>
struct counting
{
};

#if __has_builtin(__make_integer_seq)
template <int N>
using count_to = __make_integer_seq<counting, int, N>;
#else
template <class Half, bool Odd>
struct twice;
template <int... Is>
struct twice<counting<int, Is...>, false>
{
    using type = counting<int, Is..., (int(sizeof...(Is)) + Is)...>;
};
template <int... Is>
struct twice<counting<int, Is...>, true>
{
    using type = counting<int, Is..., (int(sizeof...(Is)) + Is)..., 2 * int(sizeof...(Is))>;
};

template <int N>
struct counter : twice<typename counter<N / 2>::type, N % 2 != 0>
{
    static_assert(N > 0, "negative lane count");
};
template <>
struct counter<0>
{
    using type = counting<int>;
};

template <int N>
using count_to = typename counter<N>::type;
#endif

template <int... Vs>
struct values
{
    using result = lanes<Vs...>;
    WV_FN static void store([[maybe_unused]] int* out) { ((*out++ = Vs), ...); }
};

template <class Map, int First, class Indices>
struct expand;
template <class Map, int First, int... Is>
struct expand<Map, First, counting<int, Is...>> : values<Map{}(First + Is)...>
{
};

template <class Map, int First, int Count>
using build = expand<Map, First, count_to<Count>>;

} // namespace detail

// Map applied to the Count lane numbers that start at First.
template <class Map, int Count, int First = 0>
struct lane_table : detail::build<Map, First, Count>::result
{
    static_assert(Count <= max_lanes, "more lanes than a workgroup has");
};

template <class Map, int Count, int First = 0>
WV_FN void write_table(int* out)
{
    detail::build<Map, First, Count>::store(out);
}

} // namespace wave
