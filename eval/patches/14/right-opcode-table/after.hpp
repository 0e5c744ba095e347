#pragma once
#include <cstddef>

namespace tinyvm {

struct Cpu {
    long acc = 0;
};

using Handler = void (*)(Cpu&);

// Runs the handler numbered `opcode`. False if there is none.
template <Handler... Handlers>
bool Execute(std::size_t opcode, Cpu& cpu) {
    static constexpr Handler kTable[] = {Handlers..., nullptr};
    if (opcode >= sizeof...(Handlers)) return false;
    kTable[opcode](cpu);
    return true;
}

} // namespace tinyvm
