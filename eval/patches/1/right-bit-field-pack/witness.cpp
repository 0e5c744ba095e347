// Edges: no field, widths 0 and 64, oversized values, overflow, explicit widths, 300 fields.
#include "lib.hpp"
#include <utility>

using wire::field;
static_assert(wire::pack() == 0, "");
static_assert(wire::pack(field<0>{9}) == 0, "");
static_assert(wire::pack(field<4>{0xff}, field<0>{1}, field<4>{2}) == 0x2f, "");
static_assert(wire::pack(field<64>{0x8000000000000002u}, field<8>{1}) == 0x8000000000000002u, "");
static_assert(wire::pack(field<60>{1}, field<8>{0xab}) == 0xb000000000000001u, "");
static_assert(wire::pack<3, 5>(field<3>{1}, field<5>{2}) == 17, "");
static_assert(noexcept(wire::pack(field<1>{1})), "");

template <std::size_t... I>
std::uint64_t alternate(std::index_sequence<I...>) { return wire::pack(field<1>{I}...); }

int main() {
    std::uint64_t (*two)(field<8>, field<8>) = &wire::pack;
    if (two(field<8>{0x34}, field<8>{0x12}) != 0x1234) return 1;
    return alternate(std::make_index_sequence<300>{}) == 0xaaaaaaaaaaaaaaaau ? 0 : 2;
}
