#pragma once
#include <cstddef>

namespace vm {

namespace detail {
template <int Slot>
constexpr int search(unsigned) noexcept {
    return -1;
}

template <int Slot, unsigned Code, unsigned... Rest>
constexpr int search(unsigned op) noexcept {
    return op == Code ? Slot : detail::search<Slot + 1, Rest...>(op);
}
} // namespace detail

// The first slot of the dispatch table that holds op, or -1.
template <unsigned... Codes>
constexpr int slot_of(unsigned op) noexcept {
    return detail::search<0, Codes...>(op);
}

} // namespace vm
