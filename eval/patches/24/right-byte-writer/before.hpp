#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

namespace wire {

using buffer = std::vector<unsigned char>;

namespace detail {
template <class T>
void put_one(buffer& out, T value) {
    static_assert(std::is_integral_v<T>, "only integers go on the wire");
    const auto bits = static_cast<std::uint64_t>(value);
    for (std::size_t i = 0; i < sizeof(T) && i < 8; ++i) out.push_back(static_cast<unsigned char>(bits >> (8 * i)));
}
inline void put_each(buffer&) {}
template <class T, class... Rest>
void put_each(buffer& out, T value, Rest... rest) {
    detail::put_one(out, value);
    detail::put_each(out, rest...);
}
}  // namespace detail

// Appends the values, little-endian, and returns the number of bytes written.
template <class... Ts>
std::size_t put(buffer& out, Ts... values) {
    const std::size_t start = out.size();
    detail::put_each(out, values...);
    return out.size() - start;
}

}  // namespace wire
