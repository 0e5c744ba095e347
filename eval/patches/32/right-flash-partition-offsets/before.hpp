#pragma once
#include <cstddef>
#include <utility>

namespace flash {

template <std::size_t... N>
struct table {};

namespace detail {

template <std::size_t At, class Done, std::size_t... Todo>
struct place {
    using type = Done;
};

template <std::size_t At, std::size_t... Done, std::size_t Size, std::size_t... Todo>
struct place<At, table<Done...>, Size, Todo...> {
    using type = typename place<At + Size, table<Done..., At>, Todo...>::type;
};

}  // namespace detail

// The address of each partition, when they follow one another from Base.
template <std::size_t Base, std::size_t... Sizes>
struct offsets {
    using type = typename detail::place<Base, table<>, Sizes...>::type;
};

}  // namespace flash
