#pragma once
#include <cstdint>

namespace cache {

namespace detail {
template <class T>
constexpr std::uint64_t mix(std::uint64_t h, const T& field) {
    return (h ^ static_cast<std::uint64_t>(field)) * 1099511628211ull;
}
} // namespace detail

template <class... Fields>
constexpr std::uint64_t key_of(const Fields&... fields) {
    std::uint64_t h = 14695981039346656037ull;
    const std::uint64_t states[] = {h, (h = detail::mix(h, fields))...};
    return states[sizeof...(Fields)];
}

} // namespace cache
