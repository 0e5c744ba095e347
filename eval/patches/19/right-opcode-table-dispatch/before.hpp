#pragma once
#include <cstddef>

namespace tinyvm {

struct machine {
    long acc = 0;
    int faults = 0;
};

using handler = void (*)(machine&);

// Runs the handler at position `opcode`. If there is none, counts a fault and returns false.
template <handler First, handler... Rest>
constexpr bool step(machine& m, std::size_t opcode)
{
    if (opcode == 0) {
        First(m);
        return true;
    }
    if constexpr (sizeof...(Rest) == 0) {
        ++m.faults;
        return false;
    } else {
        return tinyvm::step<Rest...>(m, opcode - 1);
    }
}

} // namespace tinyvm
