#pragma once

#include <type_traits>

namespace view {
namespace detail {

template <long Index, long... Extents>
struct trace_back {
    static constexpr long value = Index;
};

template <long Index, long Extent, long... Outer>
struct trace_back<Index, Extent, Outer...> {
    static_assert(Extent > 0, "cannot flip an empty axis");
    static constexpr long value = (Extent - 1) - trace_back<Index, Outer...>::value;
};

}  // namespace detail

/// Where element Index of a stack of flipped views lies in the buffer.
/// Extents lists the views, starting with the one nearest to the buffer.
template <long Index, long... Extents>
struct source_index : std::integral_constant<long, detail::trace_back<Index, Extents...>::value> {
    static_assert(sizeof...(Extents) <= 32, "views are nested too deeply");
};

template <long Index, long... Extents>
inline constexpr long source_index_v = source_index<Index, Extents...>::value;

}  // namespace view
