#pragma once

#include <cstddef>

namespace irq {

namespace detail {
template <class T>
constexpr unsigned raised(const T& line) { return line ? 1u : 0u; }
} // namespace detail

// How many of the interrupt lines are raised.
constexpr unsigned pending() { return 0; }

template <class Line, class... Rest>
constexpr unsigned pending(const Line& line, const Rest&... rest)
{
    const unsigned first = detail::raised(line);
    return first + irq::pending(rest...);
}

} // namespace irq
