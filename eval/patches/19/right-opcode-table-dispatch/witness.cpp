#include "lib.hpp"

constexpr void inc(tinyvm::machine& m) { ++m.acc; }
constexpr void twice(tinyvm::machine& m) noexcept { m.acc *= 2; }
void trap(tinyvm::machine&) { throw 7; }

constexpr long run(std::size_t opcode)
{
    tinyvm::machine m{5, 0};
    return tinyvm::step<inc, twice, trap, inc>(m, opcode) ? m.acc : -m.faults;
}

static_assert(run(0) == 6);
static_assert(run(1) == 10);
static_assert(run(3) == 6);
static_assert(run(4) == -1);
static_assert(run(static_cast<std::size_t>(-1)) == -1);

int main()
{
    tinyvm::machine m;
    if (!tinyvm::step<inc>(m, 0) || tinyvm::step<inc>(m, 1)) return 1;
    if (m.acc != 1 || m.faults != 1) return 2;
    try {
        tinyvm::step<inc, trap>(m, 1);
    } catch (int) {
        return m.acc == 1 && m.faults == 1 ? 0 : 3;
    }
    return 4;
}
