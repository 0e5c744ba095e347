#pragma once
#include <cstdint>

namespace cache {

namespace detail {
template <class T>
constexpr std::uint64_t mix(std::uint64_t h, const T& field) {
    return (h ^ static_cast<std::uint64_t>(field)) * 1099511628211ull;
}
} // namespace detail

namespace detail {
constexpr std::uint64_t absorb(std::uint64_t h) { return h; }

template <class T, class... Rest>
constexpr std::uint64_t absorb(std::uint64_t h, const T& field, const Rest&... rest) {
    return detail::absorb(detail::mix(h, field), rest...);
}
} // namespace detail

template <class... Fields>
constexpr std::uint64_t key_of(const Fields&... fields) {
    return detail::absorb(14695981039346656037ull, fields...);
}

} // namespace cache
