#pragma once
#include <cstddef>
#include <utility>

namespace flashmap {

template <std::size_t... Bytes>
struct sizes {};

template <std::size_t... Address>
struct starts {};

namespace detail {

template <std::size_t At, class Done, std::size_t... Left>
struct scan {
    using type = Done;
};

template <std::size_t At, std::size_t... Done, std::size_t Next, std::size_t... Left>
struct scan<At, starts<Done...>, Next, Left...> {
    using type = typename scan<At + Next, starts<Done..., At>, Left...>::type;
};

template <std::size_t Base, std::size_t... Bytes>
using place = typename scan<Base, starts<>, Bytes...>::type;

} // namespace detail

// Where each partition starts, if they are laid end to end from Base.
template <std::size_t Base, class Sizes>
struct layout;

template <std::size_t Base, std::size_t... Bytes>
struct layout<Base, sizes<Bytes...>> { using type = detail::place<Base, Bytes...>; };

} // namespace flashmap
