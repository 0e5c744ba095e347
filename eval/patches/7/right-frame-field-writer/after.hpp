#pragma once
#include <cstddef>
#include <cstdint>

namespace backhaul {

// An information element: a tag byte, then Width bytes of value, big-endian.
template <unsigned Tag, unsigned Width>
struct Field {
    static_assert(Width >= 1 && Width <= 4, "a field holds one to four bytes");
    std::uint32_t value;
};

namespace detail {
inline std::uint8_t* put(std::uint8_t* out, unsigned tag, unsigned width, std::uint32_t value) noexcept {
    *out++ = static_cast<std::uint8_t>(tag);
    while (width-- > 0) *out++ = static_cast<std::uint8_t>(value >> (8 * width));
    return out;
}

template <unsigned Tag, unsigned Width, unsigned... Tags, unsigned... Widths>
std::uint8_t* put_all(std::uint8_t* out, Field<Tag, Width> first, Field<Tags, Widths>... rest) noexcept {
    out = detail::put(out, Tag, Width, first.value);
    if constexpr (sizeof...(rest) <= 128) {
        ((out = detail::put(out, Tags, Widths, rest.value)), ...);
        return out;
    } else {
        // Too long for one fold: peel fields off until it fits.
        return detail::put_all(out, rest...);
    }
}

inline std::uint8_t* put_all(std::uint8_t* out) noexcept { return out; }
}  // namespace detail

// Returns the number of bytes written.
template <unsigned... Tags, unsigned... Widths>
std::size_t write_frame(std::uint8_t* out, Field<Tags, Widths>... fields) noexcept {
    return static_cast<std::size_t>(detail::put_all(out, fields...) - out);
}

}  // namespace backhaul
