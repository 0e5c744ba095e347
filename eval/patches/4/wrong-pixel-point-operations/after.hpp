#pragma once
#include <cstddef>

namespace tonemap {

template <int Amount> struct brighten {
    template <class V> constexpr V operator()(V v) const { return static_cast<V>(v + Amount); }
};
template <int Limit> struct clip {
    template <class V> constexpr V operator()(V v) const { return v > Limit ? static_cast<V>(Limit) : v; }
};

namespace detail {
template <class Value, class... Stages>
constexpr Value run_stages(Value v, const Stages&... stages) {
    const int in_order[] = {0, (static_cast<void>(v = stages(v)), 0)...};
    static_cast<void>(in_order);
    return v;
}
}  // namespace detail

// Passes each sample of a row through the stages, from left to right, in one sweep.
template <class Sample, class... Stages>
constexpr void transform_row(Sample* row, std::size_t width, const Stages&... stages) {
    for (std::size_t x = 0; x < width; ++x)
        row[x] = static_cast<Sample>(detail::run_stages(row[x], stages...));
}

}  // namespace tonemap
