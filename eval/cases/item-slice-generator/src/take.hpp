#pragma once

#include "batch.hpp"

namespace pool {

template <class T>
concept relocatable = std::is_convertible_v<T&&, T>;

// Moves Count items out of a batch: those at First, First + Step and so on.
template <std::size_t First, std::size_t Count, std::size_t Step = 1, class T, std::size_t N>
    requires relocatable<T>
constexpr batch<T, Count> take(batch<T, N>&& from) noexcept(std::is_nothrow_move_constructible_v<T>) {
    static_assert(Step > 0, "an item can be taken only once");
    static_assert(Count == 0 || First + (Count - 1) * Step < N, "the batch is too short");
    if constexpr (N == 0) {
        return {};
    } else {
        return pool::generate<T, Count>([&](auto i) -> T {
            return std::move(from.item[First + decltype(i)::value * Step]);
        });
    }
}

}  // namespace pool
