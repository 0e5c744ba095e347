#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <long N>
constexpr void add(vm::Machine& m) { m.accumulator += N; }
void trap(vm::Machine&) { throw 7; }

constexpr long run(std::size_t opcode) {
    vm::Machine m{};
    return vm::step<&add<1>, &add<20>, &add<300>>(opcode, m) ? m.accumulator : -1;
}
static_assert(run(0) == 1 && run(1) == 20 && run(2) == 300);
static_assert(run(3) == -1 && run(~std::size_t{0}) == -1);

template <long... I>
bool large(std::integer_sequence<long, I...>) {
    vm::Machine m;
    return vm::step<&add<I>...>(269, m) && m.accumulator == 269;
}

int main() {
    vm::Machine m;
    if (vm::step<&trap>(1, m)) return 1;
    try {
        vm::step<&add<1>, &trap>(1, m);
        return 2;
    } catch (int) {
    }
    if (m.accumulator != 0) return 3;
    return large(std::make_integer_sequence<long, 270>{}) ? 0 : 4;
}
