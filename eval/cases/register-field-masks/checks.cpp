#include "register.h"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using mmio::access;
using mmio::field;
using mmio::reg;
using mmio::reserved;
using mmio::u64;
using u8 = unsigned char;

using bare = reg<unsigned>;
static_assert(bare::used == 0 && bare::writable == 0 && bare::reset == 0 && bare::widest_field == -1);

using mixed = reg<unsigned short, field<12, 2, access::wo, 1>, reserved<4, 6>, field<0, 3, access::ro, 5>, field<15, 1>>;
static_assert(mixed::used == 0xb3f7 && mixed::writable == 0xb000 && mixed::reset == 0x1005);
static_assert(mixed::widest_field == 2 && mixed::merge(0x0fff, 0xf000) == 0xbfff);
static_assert(same<decltype(mixed::used), const unsigned short> && same<decltype(mixed::reset), const unsigned short>);
static_assert(same<decltype(mixed::writable), const unsigned short> && same<decltype(mixed::widest_field), const int>);
static_assert(same<decltype(mixed::merge(0, 0)), unsigned short> && noexcept(mixed::merge(0, 0)));

static_assert(reg<u8, field<0, 1>, field<1, 3>, field<4, 3>>::widest_field == 1);
static_assert(reg<u8, field<4, 4>, field<0, 4>>::widest_field == 0);
static_assert(reg<u8, field<7, 1>>::widest_field == 0 && reg<u8, reserved<0, 8>>::widest_field == -1);
static_assert(reg<u8, field<0, 2, access::rw, 0xff>, field<2, 2>>::reset == 3);
static_assert(reg<u64, field<0, 64, access::rw, ~0ull>>::reset == ~0ull);
static_assert(reg<u64, field<63, 1>, field<32, 1, access::ro>>::writable == 1ull << 63);

struct vendor_bits;
template <> inline constexpr mmio::field_info mmio::describe<vendor_bits>{2, 3, access::wo, 2};
static_assert(reg<u8, field<0, 1>, vendor_bits>::writable == 0x1d && reg<u8, vendor_bits>::reset == 8);

constexpr int digits() { int n = 0; mmio::repeat<1, 4>([&](auto i) { n = n * 10 + i.value; }); return n; }
static_assert(digits() == 123 && same<mmio::type_at<1, int, char>::type, char>);

#ifdef MUST_FAIL_NEIGHBOURS_OVERLAP
reg<u8, field<0, 2>, field<1, 2>> a;
#endif
#ifdef MUST_FAIL_FIRST_AND_LAST_OVERLAP
reg<u8, field<0, 1>, field<2, 1>, field<4, 1>, field<0, 1>> b;
#endif
#ifdef MUST_FAIL_OVERLAPS_RESERVED
reg<u8, reserved<0, 4>, field<3, 2>> c;
#endif
#ifdef MUST_FAIL_TOO_WIDE
reg<u8, field<0, 1>, field<7, 2>> d;
#endif
