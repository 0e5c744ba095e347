#pragma once

#include <cstddef>

namespace wire {

template <std::size_t... N>
struct sizes {};

namespace detail {
template <std::size_t At, class Done, std::size_t... Widths>
struct scan {
    using type = Done;
};

template <std::size_t At, std::size_t... Done, std::size_t Width, std::size_t... Widths>
struct scan<At, sizes<Done...>, Width, Widths...> {
    using type = typename scan<At + Width, sizes<Done..., At>, Widths...>::type;
};
} // namespace detail

// Where each field starts, given the widths of the fields.
template <class Widths>
struct offsets;

template <std::size_t... Widths>
struct offsets<sizes<Widths...>> {
    using type = typename detail::scan<0, sizes<>, Widths...>::type;
};

template <class Widths>
using offsets_t = typename offsets<Widths>::type;

} // namespace wire
