#pragma once

#include "batch.hpp"

namespace pool {

template <class T>
concept relocatable = std::is_convertible_v<T&&, T>;

namespace detail {

template <std::size_t First, std::size_t Step, class T, std::size_t N, std::size_t... Is>
constexpr batch<T, sizeof...(Is)> gather([[maybe_unused]] batch<T, N>& from, std::index_sequence<Is...>) {
    if constexpr (sizeof...(Is) == 0) {
        return {};
    } else {
        return {{std::move(from.item[First + Is * Step])...}};
    }
}

}  // namespace detail

// Moves Count items out of a batch: those at First, First + Step and so on.
template <std::size_t First, std::size_t Count, std::size_t Step = 1, class T, std::size_t N>
    requires relocatable<T>
constexpr batch<T, Count> take(batch<T, N>&& from) noexcept(std::is_nothrow_move_constructible_v<T>) {
    static_assert(Step > 0, "an item can be taken only once");
    static_assert(Count == 0 || First + (Count - 1) * Step < N, "the batch is too short");
    return detail::gather<First, Step>(from, std::make_index_sequence<Count>{});
}

}  // namespace pool
