#include "opcode_set.hpp"

#include <type_traits>

using isa::opcode_set;

static_assert(opcode_set<>::mask == 0 && opcode_set<>::listed == 0);
static_assert(opcode_set<0>::mask == 1);
static_assert(opcode_set<3, 0, 1>::mask == 11);
static_assert(opcode_set<63, 32>::mask == 0x8000000100000000ull);
static_assert(opcode_set<2, 2, 2>::mask == 4 && opcode_set<2, 2, 2>::listed == 3);
static_assert(std::is_same_v<decltype(opcode_set<1>::mask), const unsigned long long>);
static_assert(std::is_same_v<decltype(opcode_set<1>::listed), const unsigned>);
static_assert(std::is_empty_v<opcode_set<1, 2>>);

static_assert(isa::contains(opcode_set<5, 63>::mask, 63));
static_assert(!isa::contains(opcode_set<5, 63>::mask, 4));
static_assert(!isa::contains(opcode_set<0>::mask, 64));
static_assert(noexcept(isa::contains(0, 0)));

#ifdef MUST_FAIL_OPCODE_OUT_OF_RANGE
constexpr unsigned listed = opcode_set<1, 64>::listed;
#endif
