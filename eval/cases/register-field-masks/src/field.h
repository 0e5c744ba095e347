#ifndef MMIO_FIELD_H
#define MMIO_FIELD_H

namespace mmio {

using u64 = unsigned long long;

enum class access { none, ro, wo, rw };

struct field_info {
	int lsb, width;
	access mode;
	u64 reset;

	constexpr u64 mask() const { return (width == 64 ? ~0ull : (1ull << width) - 1) << lsb; }
};

template <int Lsb, int Width, access Mode = access::rw, u64 Reset = 0>
struct field {
	static_assert(Lsb >= 0 && Width > 0 && Lsb + Width <= 64, "field outside any register");
	static constexpr field_info info{Lsb, Width, Mode, Reset};
};

template <class Field>
inline constexpr field_info describe = Field::info;

/* Bits that the data sheet says to leave alone. */
template <int Lsb, int Width>
struct reserved;

template <int Lsb, int Width>
inline constexpr field_info describe<reserved<Lsb, Width>>{Lsb, Width, access::none, 0};

} /* namespace mmio */

#endif
