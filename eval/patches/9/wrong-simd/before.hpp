#pragma once
#include <type_traits>

namespace simd {

// The one type that all lanes of a vector have.
template <class First, class... Rest>
struct lane_type {};

template <class Only>
struct lane_type<Only> {
    using type = Only;
};

template <class Lane, class... Rest>
struct lane_type<Lane, Lane, Rest...> : lane_type<Lane, Rest...> {};

}  // namespace simd
