#pragma once
#include <cstdint>
#include <type_traits>

namespace rec {

inline constexpr std::uint64_t seed = 14695981039346656037ull;

constexpr std::uint64_t mix(std::uint64_t h, std::uint64_t v) noexcept
{
    return (h ^ v) * 1099511628211ull;
}

namespace detail {

constexpr std::uint64_t absorb(std::uint64_t h) noexcept { return h; }

template <class T, class... Ts>
constexpr std::uint64_t absorb(std::uint64_t h, T v, Ts... vs) noexcept
{
    static_assert(std::is_integral_v<T> || std::is_enum_v<T>, "fields are integers or enums");
    return detail::absorb(rec::mix(h, static_cast<std::uint64_t>(v)), vs...);
}

} // namespace detail

// An order-dependent hash of a record's fields.
template <class... Ts>
constexpr std::uint64_t hash_fields(Ts... fields) noexcept
{
    return detail::absorb(seed, fields...);
}

} // namespace rec
