#pragma once
#include <cstddef>
#include <cstdint>

namespace digest {

inline constexpr std::uint64_t basis = 14695981039346656037ull;

constexpr std::uint64_t mix(std::uint64_t h, std::uint64_t v) { return (h ^ v) * 1099511628211ull; }

// Specialise for your own field types.
template <class T>
struct field_hash
{
    static constexpr std::uint64_t of(const T& v) { return static_cast<std::uint64_t>(v); }
};

namespace detail {
template <class T>
constexpr std::uint64_t step(std::uint64_t h, const T& v)
{
    return digest::mix(h, field_hash<T>::of(v));
}
} // namespace detail

namespace detail {
constexpr std::uint64_t feed(std::uint64_t h) { return h; }

template <class T, class... Rest>
constexpr std::uint64_t feed(std::uint64_t h, const T& v, const Rest&... rest)
{
    return detail::feed(detail::step(h, v), rest...);
}
} // namespace detail

template <class... Ts>
constexpr std::uint64_t hash_record(const Ts&... fields)
{
    return detail::feed(basis, fields...);
}

} // namespace digest
