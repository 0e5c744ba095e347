#pragma once
#include <cstddef>
#include <cstdint>

namespace gpucmd {

struct Ring {
    std::uint32_t words[512] = {};
    std::size_t written = 0;

    void push(std::uint32_t word) { words[written++ % 512] = word; }
};

// Writes a count, then each operand as one word, from left to right.
template <typename... Operands>
void emit(Ring& ring, const Operands&... operands) {
    ring.push(static_cast<std::uint32_t>(sizeof...(Operands)));
    const int inOrder[] = {0, (ring.push(static_cast<std::uint32_t>(operands)), 0)...};
    static_cast<void>(inOrder);
}

} // namespace gpucmd
