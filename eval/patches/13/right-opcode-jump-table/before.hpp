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
    if (opcode == 0) return detail::step<Op>(acc);
    if constexpr (sizeof...(More) == 0) {
        return illegal_instruction;
    } else {
        return execute<More...>(opcode - 1, acc);
    }
}

}  // namespace tinyvm
