#pragma once
#include <type_traits>

namespace simd {

// The one type that all lanes of a vector have.
template <class First, class... Rest>
struct lane_type {
    using type = std::enable_if_t<(__is_same(First, Rest) && ...), First>;
};

}  // namespace simd
