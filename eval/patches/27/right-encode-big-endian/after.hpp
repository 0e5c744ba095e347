#pragma once

#include <cstddef>
#include <type_traits>

namespace net {

template <class T>
unsigned char* put(unsigned char* out, T v) noexcept {
    static_assert(std::is_integral<T>::value, "only integers go on the wire");
    const auto bits = static_cast<unsigned long long>(v);
    for (std::size_t i = sizeof(T); i-- > 0;)
        *out++ = i < sizeof bits ? static_cast<unsigned char>(bits >> (8 * i)) : 0;
    return out;
}

inline unsigned char* encode(unsigned char* out) noexcept { return out; }

// Writes the fields and returns the end of what was written.
template <class T, class... Rest>
unsigned char* encode(unsigned char* out, T first, Rest... rest) noexcept {
    out = net::put(out, first);
    unsigned char* const ends[] = {out, (out = net::put(out, rest))...};
    return ends[sizeof...(Rest)];
}

} // namespace net
