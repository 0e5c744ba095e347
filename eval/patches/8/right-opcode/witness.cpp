#include "lib.hpp"

enum class Code : std::uint8_t { halt = 255 };
struct Odd {};
void operator,(Odd, bool) = delete;
struct Load { static constexpr int code = 1; static bool run(vm::Cpu& c) { c.acc = 5; return false; } };
struct Shadowed { static constexpr int code = 1; static void run(vm::Cpu& c) { c.acc = 99; } };
struct Halt { static constexpr Code code = Code::halt; static Odd run(vm::Cpu& c) { c.acc = -1; return {}; } };

int main() {
    vm::Cpu c;
    if (vm::step<Load>(c, 0) || c.steps != 0) return 1;
    if (!vm::step<Load, Shadowed, Halt>(c, 1) || c.acc != 5) return 2;
    if (!vm::step<Load, Shadowed, Halt>(c, 255) || c.acc != -1) return 3;
    return c.steps == 2 ? 0 : 4;
}
