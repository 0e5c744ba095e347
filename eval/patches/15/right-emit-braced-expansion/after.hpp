#pragma once
#include <cstdint>
#include <vector>

namespace stackvm {

enum class Op : std::uint8_t { Nop, Push, Pop, Add, Mul, Dup, Swap, Halt };

class Assembler {
public:
    void put(Op op) { code_.push_back(op); }
    const std::vector<Op>& code() const { return code_; }

private:
    std::vector<Op> code_;
};

// Appends a fixed run of instructions, in order.
template <Op... Ops>
Assembler& emit(Assembler& out) {
    // A braced list runs left to right and, unlike a fold, has no nesting limit.
    const int inOrder[] = {0, (out.put(Ops), 0)...};
    (void)inOrder;
    return out;
}

}  // namespace stackvm
