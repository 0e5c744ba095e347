#pragma once
#include <cstddef>
#include <initializer_list>

namespace grid {

// The row-major distance between neighbours along an axis.
template <std::size_t Axis, std::size_t... Extents>
struct stride {
    static constexpr std::size_t value = 1;
};

namespace detail {
template <std::size_t... Extents>
inline constexpr std::size_t cells = 1;

template <std::size_t First, std::size_t... Rest>
inline constexpr std::size_t cells<First, Rest...> = First * cells<Rest...>;
} // namespace detail

template <std::size_t Axis, std::size_t First, std::size_t... Rest>
struct stride<Axis, First, Rest...> {
    static constexpr std::size_t value =
        Axis == 0 ? detail::cells<Rest...> : stride<(Axis == 0 ? 0 : Axis - 1), Rest...>::value;
};

} // namespace grid
