#pragma once
#include <cstddef>
#include <utility>

namespace noise {

template <std::size_t N>
struct table { unsigned cell[N]; };

namespace detail {
template <std::size_t I, std::size_t N, class G>
constexpr void fill(table<N>& t, G& next) {
    if constexpr (I < N) {
        t.cell[I] = next();
        fill<I + 1>(t, next);
    }
}
}  // namespace detail

// Draws N values from the generator.
template <std::size_t N, class G>
constexpr table<N> draw(G&& next) {
    table<N> t{};
    detail::fill<0>(t, next);
    return t;
}

}  // namespace noise
