#include "lib.hpp"
#include <cstddef>
#include <utility>
using stackvm::Op;

template <std::size_t... I>
void wide(stackvm::Assembler& a, std::index_sequence<I...>) { stackvm::emit<static_cast<Op>(I % 8)...>(a); }

int main() {
    stackvm::Assembler a;
    if (&stackvm::emit<>(a) != &a || !a.code().empty()) return 1;
    stackvm::emit<Op::Halt>(stackvm::emit<Op::Push, Op::Push, Op::Add>(a));
    const std::vector<Op> want{Op::Push, Op::Push, Op::Add, Op::Halt};
    if (a.code() != want) return 2;
    wide(a, std::make_index_sequence<300>{});
    return a.code().size() == 304 && a.code().back() == Op::Add ? 0 : 3;
}
