#pragma once
#include <cstdint>

namespace symbol {
namespace detail {
template <char... Cs>
constexpr std::uint32_t fnv(std::uint32_t state) {
    ((state = (state ^ static_cast<std::uint32_t>(Cs)) * 16777619u), ...);
    return state;
}
}  // namespace detail

// The FNV-1a hash of a name.
template <char... Cs>
inline constexpr std::uint32_t id = detail::fnv<Cs...>(2166136261u);
}  // namespace symbol
