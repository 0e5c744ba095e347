#pragma once
#include <cstddef>
#include <utility>

namespace ecs {

// The type of an archetype's component number I.
template <std::size_t I, class... Components>
struct component_at;

template <class First, class... Rest>
struct component_at<0, First, Rest...> {
    using type = First;
};

template <std::size_t I, class First, class... Rest>
struct component_at<I, First, Rest...> {
    using type = typename component_at<I - 1, Rest...>::type;
};

} // namespace ecs
