#pragma once
#include <cstddef>
#include <type_traits>

namespace wire {

struct buffer {
    unsigned char bytes[1024] = {};
    std::size_t size = 0;
};

// Appends one integer, little-endian. Bytes that do not fit are dropped.
template <class T>
constexpr void put(buffer& out, T value)
{
    static_assert(std::is_integral_v<T>, "only integers go on the wire");
    const auto bits = static_cast<unsigned long long>(value);
    for (std::size_t i = 0; i < sizeof(T) && i < sizeof bits && out.size < sizeof out.bytes; ++i)
        out.bytes[out.size++] = static_cast<unsigned char>(bits >> (8 * i));
}

constexpr void put_all(buffer&) {}

template <class T, class... Ts>
constexpr void put_all(buffer& out, T first, Ts... rest)
{
    wire::put(out, first);
    wire::put_all(out, rest...);
}

} // namespace wire
