#pragma once
#include <initializer_list>
#include <type_traits>

namespace anim {

// Whether each keyframe comes strictly after the one before it.
template <long... Ticks>
struct is_timeline : std::true_type {};

template <long A, long B, long... Rest>
struct is_timeline<A, B, Rest...>
    : std::bool_constant<((A < B) && is_timeline<B, Rest...>::value)> {};

template <long... Ticks>
    requires(is_timeline<Ticks...>::value)
struct Track {
    static constexpr int keys = sizeof...(Ticks);
};

} // namespace anim
