#pragma once
#include <cstddef>
#include <cstdint>

namespace gpucmd {

struct Ring {
    std::uint32_t words[512] = {};
    std::size_t written = 0;

    void push(std::uint32_t word) { words[written++ % 512] = word; }
};

namespace detail {

inline void emitEach(Ring&) {}

template <typename First, typename... Rest>
void emitEach(Ring& ring, const First& first, const Rest&... rest) {
    ring.push(static_cast<std::uint32_t>(first));
    detail::emitEach(ring, rest...);
}

} // namespace detail

// Writes a count, then each operand as one word, from left to right.
template <typename... Operands>
void emit(Ring& ring, const Operands&... operands) {
    ring.push(static_cast<std::uint32_t>(sizeof...(Operands)));
    detail::emitEach(ring, operands...);
}

} // namespace gpucmd
