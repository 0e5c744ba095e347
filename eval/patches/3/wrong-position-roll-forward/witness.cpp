// Fault: the fills are summed in their own 32-bit type before widening, so signed with unsigned, or large totals, wrap.
#include "lib.hpp"

int main() {
    const tally::fill<std::uint32_t> bought{100};
    const tally::fill<std::int32_t> sold{-250};
    if (tally::closing_position(1000, bought, sold) != 850) return 1;
    const tally::fill<std::uint32_t> block{3000000000u};
    return tally::closing_position(0, block, block) == 6000000000LL ? 0 : 2;
}
