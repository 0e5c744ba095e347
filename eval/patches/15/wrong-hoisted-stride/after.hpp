#pragma once
#include <cstddef>
#include <utility>

namespace ringlog {

struct cursor {
    std::size_t position = 0;
    std::size_t stride = 1;
};

namespace detail {
template <class Sink, std::size_t... I>
void drain_slots(cursor& c, Sink& sink, std::index_sequence<I...>) {
    [[maybe_unused]] const std::size_t stride = c.stride;
    (((void)I, (void)sink(std::size_t{c.position}), c.position += stride), ...);
}
} // namespace detail

// Calls sink(slot) for N slots, advancing the cursor after each one.
template <std::size_t N, class Sink>
void drain(cursor& c, Sink& sink) {
    detail::drain_slots(c, sink, std::make_index_sequence<N>{});
}

inline void rewind(cursor& c) { c.position = 0; }

} // namespace ringlog
