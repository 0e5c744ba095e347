#pragma once
#include <cstddef>
#include <utility>

namespace ecs {

namespace detail {
template <std::size_t I, class T>
struct slot {};

template <class Indices, class... Ts>
struct slots;

template <std::size_t... Is, class... Ts>
struct slots<std::index_sequence<Is...>, Ts...> : slot<Is, Ts>... {};

template <std::size_t I, class T>
T pick(const slot<I, T>&);
} // namespace detail

// The type of an archetype's component number I.
template <std::size_t I, class... Components>
struct component_at {
    using type = decltype(detail::pick<I>(
        std::declval<detail::slots<std::index_sequence_for<Components...>, Components...>&>()));
};

} // namespace ecs
