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

template <class Map, int First, int Left, int... Vs>
struct build : build<Map, First, Left - 1, Map{}(First + (Left - 1)), Vs...>
{
};

template <class Map, int First, int... Vs>
struct build<Map, First, 0, Vs...>
{
    using result = lanes<Vs...>;
    WV_FN static void store([[maybe_unused]] int* out) { ((*out++ = Vs), ...); }
};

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
