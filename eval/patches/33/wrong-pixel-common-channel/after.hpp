#pragma once
#include <type_traits>
#include <utility>

namespace image {

// The arithmetic type in which several channels are blended.
template <class First, class... Rest>
struct common_channel {
    using type = std::decay_t<decltype((std::declval<First>() + ... + std::declval<Rest>()))>;
};

} // namespace image
