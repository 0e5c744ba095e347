#pragma once
#include <cstddef>
#include <cstdint>

namespace canbus {

struct frame {
    std::uint8_t data[64] = {};
    std::size_t size = 0;
    constexpr void put(std::uint8_t byte) {
        if (size < 64) data[size++] = byte;
    }
};

namespace detail {

template <class T, class... Ts>
constexpr void put_each(frame& out, const T& first, const Ts&... rest) {
    static_assert(sizeof...(Ts) < 64, "a CAN FD frame holds 64 bytes");
    out.put(static_cast<std::uint8_t>(first));
    if constexpr (sizeof...(Ts) > 0) detail::put_each(out, rest...);
}

}  // namespace detail

// One byte for each signal.
template <class... Ts>
constexpr frame encode(const Ts&... signals) {
    frame out{};
    if constexpr (sizeof...(Ts) > 0) detail::put_each(out, signals...);
    return out;
}

}  // namespace canbus
