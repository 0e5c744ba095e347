#pragma once
#include <cstddef>

namespace tinyvm {
struct machine {
    long acc = 0;
    bool trapped = false;
};
using handler = void (*)(machine&);

// Runs one instruction. An unknown opcode, or a null handler, traps.
template <handler... Handlers>
constexpr void step(machine& m, std::size_t opcode) {
    constexpr handler table[] = {Handlers..., nullptr};
    const handler h = table[opcode < sizeof...(Handlers) ? opcode : sizeof...(Handlers)];
    if (h)
        h(m);
    else
        m.trapped = true;
}
} // namespace tinyvm
