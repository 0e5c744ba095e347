#pragma once
#include <cstddef>
#include <utility>

namespace ringlog {

struct cursor {
    std::size_t position = 0;
    std::size_t stride = 1;
};

// Calls sink(slot) for N slots, advancing the cursor after each one.
template <std::size_t N, class Sink>
void drain(cursor& c, Sink& sink) {
    if constexpr (N > 0) {
        sink(std::size_t{c.position});
        c.position += c.stride;
        drain<N - 1>(c, sink);
    }
}

inline void rewind(cursor& c) { c.position = 0; }

} // namespace ringlog
