#pragma once

namespace bounds {

template <class T>
struct interval {
    T lo, hi;

    template <class V>
    constexpr bool contains(const V& v) const { return !(v < lo) && v < hi; }
};

// Whether every value lies in [lo, hi). Stops at the first that does not.
template <class T>
constexpr bool all_within(const interval<T>&) { return true; }

template <class T, class V, class... Vs>
constexpr bool all_within(const interval<T>& r, const V& v, const Vs&... vs)
{
    return r.contains(v) && bounds::all_within(r, vs...);
}

} // namespace bounds
