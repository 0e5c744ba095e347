#include "layout.hpp"

#include <type_traits>

using wire::layout;

constexpr auto mixed = layout<8, char, int, short, double, char>;
static_assert(std::is_same_v<decltype(layout<8, char, int>), const wire::placement<2>>);
static_assert(mixed.offset[0] == 0 && mixed.offset[1] == 4 && mixed.offset[2] == 8);
static_assert(mixed.offset[3] == 16 && mixed.offset[4] == 24 && mixed.offset[5] == 25);
static_assert(mixed.size == 32 && mixed.alignment == 8 && mixed.largest == 3);

// Packing caps every alignment, the record's own too.
static_assert(layout<2, char, double, char>.offset[1] == 2);
static_assert(layout<2, char, double, char>.size == 12);
static_assert(layout<2, char, double, char>.alignment == 2);
static_assert(layout<1, char, int, short>.size == 7);
struct alignas(32) line { char bytes[32]; };
static_assert(layout<64, char, line>.offset[1] == 32 && layout<64, char, line>.alignment == 32);
static_assert(layout<16, char, line>.offset[1] == 16 && layout<16, char, line>.size == 48);

// The first of equally large fields is the largest.
static_assert(layout<8, char, int, float, short>.largest == 1);
static_assert(layout<8, int, int, int>.largest == 0);
static_assert(layout<8, char, short, char[9]>.largest == 2);

static_assert(layout<8, short>.size == 2 && layout<8, short>.offset[1] == 2);
static_assert(layout<8>.size == 0 && layout<8>.alignment == 1);
static_assert(layout<8>.offset[0] == 0 && layout<8>.largest == 0);

// The loop helper is public.
constexpr int digits() {
    int n = 0;
    wire::static_for<1, 4>([&](auto i) { n = n * 10 + int(decltype(i)::value); });
    return n;
}
static_assert(digits() == 123);

#ifdef MUST_FAIL_PACK_OF_SIX
constexpr auto six = layout<6, char, int>;
#endif
#ifdef MUST_FAIL_PACK_OF_ZERO
constexpr auto zero = layout<0>;
#endif
