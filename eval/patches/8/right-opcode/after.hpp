#pragma once
#include <cstdint>

namespace vm {
struct Cpu {
    long acc = 0;
    int steps = 0;
};

namespace detail {

template <class... Ops>
constexpr bool try_ops(Cpu& cpu, std::uint8_t code) {
    return ((code == static_cast<std::uint8_t>(Ops::code) && (static_cast<void>(Ops::run(cpu)), true)) || ...);
}

}  // namespace detail

// Runs the first instruction with this code. Returns false if there is none.
template <class... Ops>
constexpr bool step(Cpu& cpu, std::uint8_t code) {
    static_assert(sizeof...(Ops) >= 1 && sizeof...(Ops) <= 128, "an instruction set has 1 to 128 entries");
    const bool known = detail::try_ops<Ops...>(cpu, code);
    if (known) ++cpu.steps;
    return known;
}
}  // namespace vm
