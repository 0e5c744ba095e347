#pragma once
#include <cstddef>
#include <utility>
#include <cstdint>
#include <type_traits>

namespace rec {

inline constexpr std::uint64_t seed = 14695981039346656037ull;

constexpr std::uint64_t mix(std::uint64_t h, std::uint64_t v) noexcept
{
    return (h ^ v) * 1099511628211ull;
}

namespace detail {

template <class... Ts>
constexpr std::uint64_t absorb(std::uint64_t h, Ts... vs) noexcept
{
    static_assert(std::is_same_v<std::integer_sequence<bool, true, (std::is_integral_v<Ts> || std::is_enum_v<Ts>)...>,
                                 std::integer_sequence<bool, (std::is_integral_v<Ts> || std::is_enum_v<Ts>)..., true>>,
                  "fields are integers or enums");
    const std::uint64_t words[] = {static_cast<std::uint64_t>(vs)..., 0};
    for (std::size_t i = 0; i != sizeof...(Ts); ++i)
        h = rec::mix(h, words[i]);
    return h;
}

} // namespace detail

// An order-dependent hash of a record's fields.
template <class... Ts>
constexpr std::uint64_t hash_fields(Ts... fields) noexcept
{
    return detail::absorb(seed, fields...);
}

} // namespace rec
