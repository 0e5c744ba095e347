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

inline std::uint8_t* put_all(std::uint8_t* out) noexcept { return out; }

template <unsigned Tag, unsigned Width, class... Rest>
std::uint8_t* put_all(std::uint8_t* out, Field<Tag, Width> first, Rest... rest) noexcept {
    return detail::put_all(detail::put(out, Tag, Width, first.value), rest...);
}
}  // namespace detail

// Returns the number of bytes written.
template <unsigned... Tags, unsigned... Widths>
std::size_t write_frame(std::uint8_t* out, Field<Tags, Widths>... fields) noexcept {
    return static_cast<std::size_t>(detail::put_all(out, fields...) - out);
}

}  // namespace backhaul
