#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wire {
namespace detail {
template <class T>
constexpr void put(unsigned char*& out, T value) noexcept {
    static_assert(std::is_integral_v<T> || std::is_enum_v<T>, "fields are integers or enums");
    const auto bits = static_cast<std::uint64_t>(value);
    for (std::size_t i = sizeof(T); i > 0; --i)
        *out++ = static_cast<unsigned char>(bits >> (8 * (i - 1)));
}

template <class... Ts>
constexpr void put_all([[maybe_unused]] unsigned char*& out, Ts... fields) noexcept {
    (detail::put(out, fields), ...);
}

}  // namespace detail

// Writes the fields in network byte order. Returns the number of bytes written.
template <class... Fields>
constexpr std::size_t encode(unsigned char* buffer, Fields... fields) noexcept {
    static_assert(sizeof...(Fields) <= 64, "a packet has at most 64 fields");
    unsigned char* out = buffer;
    detail::put_all(out, fields...);
    return static_cast<std::size_t>(out - buffer);
}
}  // namespace wire
