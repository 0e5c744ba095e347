#include "lib.hpp"
#include <utility>

template <int Code>
struct Add {
    static constexpr int code = Code;
    static constexpr void run(vm::Cpu& cpu) { cpu.acc += Code; }
};
template <int... I>
constexpr bool model(std::integer_sequence<int, I...>) {
    vm::Cpu cpu;
    const bool hit = vm::step<Add<I>...>(cpu, 17);
    const bool miss = vm::step<Add<I>...>(cpu, 200);
    return hit && !miss && cpu.acc == 17 && cpu.steps == 1;
}
template <int... N>
constexpr bool models() { return (model(std::make_integer_sequence<int, N>{}) && ...); }
static_assert(models<22, 24, 26, 28, 30, 32, 34, 36, 38, 40>());

int main() { return 0; }
