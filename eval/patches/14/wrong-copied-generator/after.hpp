#pragma once
#include <cstddef>
#include <utility>

namespace noise {

template <std::size_t N>
struct table { unsigned cell[N]; };

// Draws N values from the generator.
template <std::size_t N, class G>
constexpr table<N> draw(G&& next) {
    table<N> t{};
    [&t, next = std::forward<G>(next)]<std::size_t... I>(std::index_sequence<I...>) mutable {
        ((t.cell[I] = next()), ...);
    }(std::make_index_sequence<N>{});
    return t;
}

}  // namespace noise
