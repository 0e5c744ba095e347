#pragma once
#include <type_traits>
#include <utility>

namespace image {

// The arithmetic type in which several channels are blended.
template <class First, class... Rest>
struct common_channel {
    using type = std::decay_t<First>;
};

template <class First, class Second, class... Rest>
struct common_channel<First, Second, Rest...> {
    using type = typename common_channel<std::common_type_t<First, Second>, Rest...>::type;
};

} // namespace image
