#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace fingerprint {
using digest = std::uint64_t;
inline constexpr digest basis = 14695981039346656037ull;
constexpr digest mix(digest h, digest v) noexcept { return (h ^ v) * 1099511628211ull; }

namespace detail {
template <class T>
constexpr digest word(T v) noexcept {
    static_assert(std::is_integral_v<T> || std::is_enum_v<T>, "keys are integers or enums");
    return static_cast<digest>(v);
}

constexpr digest absorb(digest h) noexcept { return h; }

template <class T, class... Rest>
constexpr digest absorb(digest h, T v, Rest... rest) noexcept {
    return detail::absorb(mix(h, detail::word(v)), rest...);
}
} // namespace detail

// An order-sensitive digest of the parts of a cache key.
template <class... Ts>
constexpr digest of(Ts... parts) noexcept {
    return detail::absorb(basis, parts...);
}
} // namespace fingerprint
