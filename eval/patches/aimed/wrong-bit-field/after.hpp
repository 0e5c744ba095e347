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
constexpr unsigned pending(Line&& line, Rest&&... rest)
{
    unsigned count = detail::raised(line);
    ((count += detail::raised(rest)), ...);
    return count;
}

} // namespace irq
