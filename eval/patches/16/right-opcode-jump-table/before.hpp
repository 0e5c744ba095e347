#pragma once
#include <cstddef>

namespace tinyvm {
struct machine {
    long acc = 0;
    bool trapped = false;
};
using handler = void (*)(machine&);

namespace detail {
template <std::size_t Code>
constexpr handler find(std::size_t) noexcept { return nullptr; }

template <std::size_t Code, handler First, handler... Rest>
constexpr handler find(std::size_t opcode) noexcept {
    return opcode == Code ? First : detail::find<Code + 1, Rest...>(opcode);
}
} // namespace detail

// Runs one instruction. An unknown opcode, or a null handler, traps.
template <handler... Handlers>
constexpr void step(machine& m, std::size_t opcode) {
    const handler h = detail::find<0, Handlers...>(opcode);
    if (h)
        h(m);
    else
        m.trapped = true;
}
} // namespace tinyvm
