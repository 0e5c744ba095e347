#pragma once
#include <cstddef>
#include <utility>

namespace gfx {

namespace detail {
template <class Done, std::size_t At, std::size_t... Sizes>
struct scan {
    using type = Done;
};

template <std::size_t... Done, std::size_t At, std::size_t Size, std::size_t... Rest>
struct scan<std::index_sequence<Done...>, At, Size, Rest...> {
    using type = typename scan<std::index_sequence<Done..., At>, At + Size, Rest...>::type;
};
} // namespace detail

// Where each attribute starts in a tightly packed vertex.
template <std::size_t... Sizes>
struct attribute_offsets {
    using type = typename detail::scan<std::index_sequence<>, 0, Sizes...>::type;
};

} // namespace gfx
