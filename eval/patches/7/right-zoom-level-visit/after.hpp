#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace tiles {

template <std::size_t Z>
using zoom = std::integral_constant<std::size_t, Z>;

namespace detail {
// A full expression of its own, so the visitor's result dies before the next level.
template <std::size_t Z, class F>
constexpr int visit_one(F& f) {
    static_cast<void>(f(zoom<Z>{}));
    return 0;
}

template <std::size_t Begin, class F, std::size_t... I>
constexpr void visit_all([[maybe_unused]] F& f, std::index_sequence<I...>) {
    const int in_order[] = {0, detail::visit_one<Begin + I>(f)...};
    (void)in_order;
}
}  // namespace detail

// Calls f(zoom<Z>{}) for each Z in [Begin, End), coarsest first. A reversed range is empty.
template <std::size_t Begin, std::size_t End, class F>
constexpr void for_each_zoom(F&& f) {
    detail::visit_all<Begin>(f, std::make_index_sequence<(Begin < End ? End - Begin : 0)>{});
}

}  // namespace tiles
