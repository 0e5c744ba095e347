#include "opcode_set.hpp"

#define HAZARDS(a, b) isa::opcode_set<a, 16 + b, 32 + (a + b) % 16, 48 + a * b % 16>::mask
#define FOUR(a, b) HAZARDS(a, b), HAZARDS(a, (b + 1)), HAZARDS(a, (b + 2)), HAZARDS(a, (b + 3))
#define ROW(a) {FOUR(a, 0), FOUR(a, 4), FOUR(a, 8), FOUR(a, 12)}

static constexpr isa::mask_t hazards[16][16] = {
    ROW(0), ROW(1), ROW(2),  ROW(3),  ROW(4),  ROW(5),  ROW(6),  ROW(7),
    ROW(8), ROW(9), ROW(10), ROW(11), ROW(12), ROW(13), ROW(14), ROW(15),
};

bool must_stall(unsigned unit, unsigned stage, unsigned code) {
    return isa::contains(hazards[unit % 16][stage % 16], code);
}

bool is_branch(unsigned code) { return isa::contains(isa::opcode_set<2, 3, 4, 5, 20, 21>::mask, code); }
