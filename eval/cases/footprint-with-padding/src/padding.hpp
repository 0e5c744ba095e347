#pragma once

#include "footprint.hpp"

namespace pack {

// Starts the next field at a multiple of N bytes.
template <std::size_t N>
struct align_to
{
};

// Leaves N bytes unused.
template <std::size_t N>
struct reserved
{
};

namespace detail {

template <std::size_t At, std::size_t N, typename... Tail>
struct cursor<At, align_to<N>, Tail...> : cursor<(At + N - 1) / N * N, Tail...>
{
};

template <std::size_t At, std::size_t N, typename... Tail>
struct cursor<At, reserved<N>, Tail...> : cursor<At + N, Tail...>
{
};

} // namespace detail
} // namespace pack
