#pragma once
#include <cstddef>

namespace tile {

template <std::size_t... Extents>
struct shape {
    static constexpr std::size_t rank = sizeof...(Extents);
};

// The first axis whose extent satisfies pred, or the rank if there is none.
template <class Pred>
constexpr std::size_t find_axis(shape<>, Pred&&) {
    return 0;
}

template <std::size_t E, std::size_t... Es, class Pred>
constexpr std::size_t find_axis(shape<E, Es...>, Pred&& pred) {
    const bool match[] = {static_cast<bool>(pred(E)), static_cast<bool>(pred(Es))..., true};
    std::size_t axis = 0;
    while (!match[axis]) ++axis;
    return axis;
}

template <class Shape, class Pred>
constexpr bool any_axis(Shape s, Pred&& pred) {
    return tile::find_axis(s, pred) != Shape::rank;
}

}  // namespace tile
