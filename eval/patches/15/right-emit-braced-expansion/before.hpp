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

namespace detail {
template <Op First, Op... Rest>
void emitEach(Assembler& out) {
    out.put(First);
    if constexpr (sizeof...(Rest) > 0) detail::emitEach<Rest...>(out);
}
}  // namespace detail

// Appends a fixed run of instructions, in order.
template <Op... Ops>
Assembler& emit(Assembler& out) {
    if constexpr (sizeof...(Ops) > 0) detail::emitEach<Ops...>(out);
    return out;
}

}  // namespace stackvm
