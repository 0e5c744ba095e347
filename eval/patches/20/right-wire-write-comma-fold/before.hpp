#pragma once
#include <cstddef>
#include <type_traits>

namespace wirefmt {
namespace detail {
template <class T>
constexpr unsigned char* put(unsigned char* out, T value) noexcept
{
    static_assert(std::is_integral_v<T>, "fields are integers");
    for (std::size_t i = 0; i != sizeof(T); ++i)
        *out++ = static_cast<unsigned char>(value >> (8 * i));
    return out;
}

constexpr unsigned char* put_all(unsigned char* out) noexcept
{
    return out;
}

template <class T, class... Rest>
constexpr unsigned char* put_all(unsigned char* out, T first, Rest... rest) noexcept
{
    return detail::put_all(detail::put(out, first), rest...);
}
} // namespace detail

// Writes the fields, little-endian, and returns the end of what it wrote.
template <class... Fields>
constexpr unsigned char* encode(unsigned char* out, Fields... fields) noexcept
{
    static_assert(sizeof...(Fields) < 256, "the protocol counts fields in one byte");
    return detail::put_all(out, fields...);
}
} // namespace wirefmt
