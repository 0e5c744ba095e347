#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace packet {

// Stores one integer, most significant byte first, and returns the next position.
template <class T>
constexpr unsigned char* put(unsigned char* out, const T& value)
{
    static_assert(std::is_integral_v<T> && sizeof(T) <= 8, "fields are integers");
    const auto bits = static_cast<std::uint64_t>(value);
    for (std::size_t i = sizeof(T); i != 0; --i)
        *out++ = static_cast<unsigned char>(bits >> (8 * (i - 1)));
    return out;
}

namespace detail {
constexpr unsigned char* put_each(unsigned char* out) { return out; }

template <class T, class... Rest>
constexpr unsigned char* put_each(unsigned char* out, const T& first, const Rest&... rest)
{
    return detail::put_each(packet::put(out, first), rest...);
}
} // namespace detail

// Returns the number of bytes written.
template <class... Ts>
constexpr std::size_t encode(unsigned char* out, const Ts&... fields)
{
    return static_cast<std::size_t>(detail::put_each(out, fields...) - out);
}

} // namespace packet
