#pragma once

#include <utility>

namespace stats {

template <int... Edges>
struct edges {
    static constexpr int count = sizeof...(Edges);
};

namespace detail {

template <int Low, int Width, int... I>
edges<(Low + I * Width)...> spread(std::integer_sequence<int, I...>);

template <int Low, int High, int Width>
struct bins {
    static constexpr int count = Low < High ? (High - Low - 1) / Width + 1 : 0;
    using type = decltype(detail::spread<Low, Width>(std::make_integer_sequence<int, count>{}));
};

} // namespace detail

// The lower edges of the bins that cover [Low, High).
template <int Low, int High, int Width>
    requires(Width > 0)
using bin_edges = typename detail::bins<Low, High, Width>::type;

} // namespace stats
