#pragma once
#include <cstddef>
#include <initializer_list>

namespace signpost {

namespace detail {
constexpr std::size_t leading_misses(std::initializer_list<bool> hits) {
    std::size_t count = 0;
    for (bool hit : hits) {
        if (hit) break;
        ++count;
    }
    return count;
}
}  // namespace detail

// The first slot of Route in the dispatch table, or the table's size (the 404 slot).
template <class Route, class... Table>
inline constexpr std::size_t slot_v = detail::leading_misses({__is_same(Route, Table)..., true});

template <class... Table>
struct router {
    static constexpr std::size_t not_found = sizeof...(Table);

    template <class Route>
    static constexpr bool serves = slot_v<Route, Table...> != not_found;
};

}  // namespace signpost
