#pragma once
#include <cstdint>

namespace digest {

constexpr std::uint32_t basis = 2166136261u;

constexpr std::uint32_t mix(std::uint32_t state, std::uint32_t word) noexcept
{
    return (state ^ word) * 16777619u;
}

namespace detail {

constexpr std::uint32_t absorb(std::uint32_t state) { return state; }

template <class Field, class... Rest>
constexpr std::uint32_t absorb(std::uint32_t state, const Field& field, const Rest&... rest)
{
    state = digest::mix(state, static_cast<std::uint32_t>(field));
    ((state = digest::mix(state, static_cast<std::uint32_t>(rest))), ...);
    return state;
}

} // namespace detail

// Checksum of a record's fields (integers and enumerations), first to last.
template <class... Fields>
constexpr std::uint32_t checksum(const Fields&... fields)
{
    static_assert(sizeof...(Fields) <= 128, "a record has at most 128 fields");
    return detail::absorb(basis, fields...);
}

} // namespace digest
