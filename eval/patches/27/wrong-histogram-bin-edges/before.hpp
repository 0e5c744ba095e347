#pragma once

#include <utility>

namespace stats {

template <int... Edges>
struct edges {
    static constexpr int count = sizeof...(Edges);
};

namespace detail {

template <int Low, int High, int Width, int... Done>
struct bins {
    using type = edges<Done...>;
};

template <int Low, int High, int Width, int... Done>
    requires(Low < High)
struct bins<Low, High, Width, Done...> {
    using type = typename bins<Low + Width, High, Width, Done..., Low>::type;
};

} // namespace detail

// The lower edges of the bins that cover [Low, High).
template <int Low, int High, int Width>
    requires(Width > 0)
using bin_edges = typename detail::bins<Low, High, Width>::type;

} // namespace stats
