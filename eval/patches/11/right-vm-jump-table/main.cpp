#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <long N>
void add(vm::Machine& m) { m.accumulator += N; }

template <long K, long... I>
bool run(std::integer_sequence<long, I...>) {
    vm::Machine m;
    std::size_t opcode = 0;
    while (vm::step<&add<K + I>...>(opcode, m)) ++opcode;
    return opcode == 40 && m.accumulator == 780 + 40 * K;
}

template <long... K>
bool all(std::integer_sequence<long, K...>) { return (run<K>(std::make_integer_sequence<long, 40>{}) && ...); }

int main() { return all(std::make_integer_sequence<long, 20>{}) ? 0 : 1; }
