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
    constexpr Handler table[] = {First, Rest...};
    if (opcode > sizeof...(Rest)) return false;
    table[opcode](machine);
    return true;
}

}  // namespace vm
