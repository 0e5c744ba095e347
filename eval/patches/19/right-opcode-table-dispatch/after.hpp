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
    if (opcode > sizeof...(Rest)) {
        ++m.faults;
        return false;
    }
    constexpr handler table[] = {First, Rest...};
    table[opcode](m);
    return true;
}

} // namespace tinyvm
