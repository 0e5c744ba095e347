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

template <std::size_t N>
struct stride<align_to<N>>
{
    static constexpr std::size_t bytes = 0;
    static constexpr std::size_t multiple = N;
};

template <std::size_t N>
struct stride<reserved<N>>
{
    static constexpr std::size_t bytes = N;
    static constexpr std::size_t multiple = 1;
};

} // namespace detail
} // namespace pack
