#pragma once
#include <cstddef>
#include <cstdint>

namespace wire {
namespace detail {

struct sums { unsigned low, high; };

constexpr sums feed(sums s, std::uint8_t byte) noexcept {
    const unsigned low = (s.low + byte) % 255u;
    return {low, (s.high + low) % 255u};
}

} // namespace detail

template <std::size_t N>
constexpr std::uint16_t fletcher16(const std::uint8_t (&frame)[N]) noexcept {
    detail::sums s{0, 0};
    for (std::size_t i = 0; i < N; ++i)
        s = detail::feed(s, frame[i]);
    return static_cast<std::uint16_t>(s.high << 8 | s.low);
}

} // namespace wire
