#pragma once

#include <cstdint>
#include <type_traits>

namespace digest {

struct fnv1a {
    std::uint64_t state = 14695981039346656037ull;

    template <class T>
    constexpr void add(const T& v) noexcept {
        static_assert(std::is_integral_v<T> || std::is_enum_v<T>, "only integers and enums");
        state = (state ^ static_cast<std::uint64_t>(v)) * 1099511628211ull;
    }
};

constexpr void feed(fnv1a&) noexcept {}

// Adds the fields to the hash, from left to right.
template <class T, class... Rest>
constexpr void feed(fnv1a& h, const T& first, const Rest&... rest) noexcept {
    h.add(first);
    const int in_order[] = {0, (h.add(rest), 0)...};
    static_cast<void>(in_order);
}

} // namespace digest
