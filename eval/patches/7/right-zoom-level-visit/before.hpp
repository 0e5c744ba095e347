#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace tiles {

template <std::size_t Z>
using zoom = std::integral_constant<std::size_t, Z>;

namespace detail {
template <std::size_t Z, std::size_t End, class F>
constexpr void visit_from(F& f) {
    if constexpr (Z < End) {
        static_cast<void>(f(zoom<Z>{}));
        detail::visit_from<Z + 1, End>(f);
    }
}
}  // namespace detail

// Calls f(zoom<Z>{}) for each Z in [Begin, End), coarsest first. A reversed range is empty.
template <std::size_t Begin, std::size_t End, class F>
constexpr void for_each_zoom(F&& f) {
    detail::visit_from<Begin, End>(f);
}

}  // namespace tiles
