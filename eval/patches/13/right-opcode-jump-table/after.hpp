#pragma once
#include <cstddef>

namespace tinyvm {

inline constexpr int illegal_instruction = -1;

namespace detail {
template <typename Op>
int step(int acc) {
    return Op::run(acc);
}
}  // namespace detail

// Runs the instruction at position `opcode` of the instruction set.
template <typename Op, typename... More>
int execute(std::size_t opcode, int acc) {
    using handler = int (*)(int);
    static constexpr handler table[] = {&detail::step<Op>, &detail::step<More>...};
    if (opcode > sizeof...(More)) return illegal_instruction;
    return table[opcode](acc);
}

}  // namespace tinyvm
