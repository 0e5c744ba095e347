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

template <std::size_t I, std::size_t N>
constexpr sums feed_from(const std::uint8_t (&frame)[N], sums s) noexcept {
    if constexpr (I == N)
        return s;
    else
        return detail::feed_from<I + 1>(frame, feed(s, frame[I]));
}

} // namespace detail

template <std::size_t N>
constexpr std::uint16_t fletcher16(const std::uint8_t (&frame)[N]) noexcept {
    const detail::sums s = detail::feed_from<0>(frame, detail::sums{0, 0});
    return static_cast<std::uint16_t>(s.high << 8 | s.low);
}

} // namespace wire
