#pragma once
#include <cstddef>

namespace tinyvm {

struct Cpu {
    long acc = 0;
};

using Handler = void (*)(Cpu&);

namespace impl {

template <std::size_t Code>
bool Select(std::size_t, Cpu&) { return false; }

template <std::size_t Code, Handler H, Handler... Others>
bool Select(std::size_t opcode, Cpu& cpu) {
    if (opcode != Code) return impl::Select<Code + 1, Others...>(opcode, cpu);
    H(cpu);
    return true;
}

} // namespace impl

// Runs the handler numbered `opcode`. False if there is none.
template <Handler... Handlers>
bool Execute(std::size_t opcode, Cpu& cpu) {
    return impl::Select<0, Handlers...>(opcode, cpu);
}

} // namespace tinyvm
