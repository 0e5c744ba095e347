#include "lib.hpp"
#include <utility>

template <std::size_t N>
void Add(tinyvm::Cpu& cpu) { cpu.acc += static_cast<long>(N); }

template <std::size_t... I>
bool Run(std::index_sequence<I...>) {
    const long n = sizeof...(I);
    tinyvm::Cpu cpu;
    std::size_t op = 0;
    while (tinyvm::Execute<&Add<I>...>(op, cpu)) ++op;
    return cpu.acc == n * (n - 1) / 2;
}

template <std::size_t... N>
bool RunModels() { return (Run(std::make_index_sequence<N>{}) && ...); }

int main() { return RunModels<32, 40, 48, 56, 64, 72, 80>() ? 0 : 1; }
