#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t Seed, std::size_t... I>
void routine(stackvm::Assembler& a, std::index_sequence<I...>) {
    stackvm::emit<static_cast<stackvm::Op>((I + Seed) % 8)...>(a);
}
template <std::size_t... Seed>
void program(stackvm::Assembler& a, std::index_sequence<Seed...>) {
    (routine<Seed>(a, std::make_index_sequence<96>{}), ...);
}

int main() {
    stackvm::Assembler a;
    program(a, std::make_index_sequence<8>{});
    if (a.code().size() != 8 * 96) return 1;
    for (std::size_t i = 0; i < a.code().size(); ++i)
        if (a.code()[i] != static_cast<stackvm::Op>((i % 96 + i / 96) % 8)) return 2;
    return 0;
}
