#pragma once
#include <cstddef>

namespace vm {

struct Machine {
    long accumulator = 0;
};

using Handler = void (*)(Machine&);

// Runs the handler with the given number. False if there is none.
template <Handler First, Handler... Rest>
constexpr bool step(std::size_t opcode, Machine& machine) {
    if (opcode == 0) {
        First(machine);
        return true;
    }
    if constexpr (sizeof...(Rest) != 0)
        return vm::step<Rest...>(opcode - 1, machine);
    else
        return false;
}

}  // namespace vm
