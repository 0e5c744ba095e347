#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K>
struct Add {
    static int run(int acc) { return acc + static_cast<int>(K); }
};

template <std::size_t Model, std::size_t... I>
bool machine(std::size_t opcode, std::index_sequence<I...>) {
    return tinyvm::execute<Add<Model + I>...>(opcode, 100) == static_cast<int>(100 + Model + opcode);
}

template <std::size_t... Model>
bool machines(std::size_t opcode, std::index_sequence<Model...>) {
    return (machine<Model>(opcode, std::make_index_sequence<48>{}) && ...);
}

int main(int argc, char**) {
    return machines(static_cast<std::size_t>(argc) % 48, std::make_index_sequence<20>{}) ? 0 : 1;
}
