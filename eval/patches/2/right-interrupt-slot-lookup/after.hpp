#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace nvic {

// The interrupt lines that a board handles. Core exceptions have negative numbers.
template <int... Lines>
struct irq_table {};

namespace detail {

constexpr std::size_t position(int line, std::initializer_list<int> lines) {
    std::size_t slot = 0;
    for (int candidate : lines) {
        if (candidate == line) break;
        ++slot;
    }
    return slot;
}

}  // namespace detail

// The first slot that holds Line, or the slot after the last, where the default handler is.
template <int Line, class Table>
struct slot_of;

template <int Line, int... Lines>
struct slot_of<Line, irq_table<Lines...>>
    : std::integral_constant<std::size_t, detail::position(Line, {Lines...})> {};

}  // namespace nvic
