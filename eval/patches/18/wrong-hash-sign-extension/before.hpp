#pragma once
#include <cstdint>

namespace symbol {
namespace detail {
template <std::uint32_t State, char... Cs>
struct fnv {
    static constexpr std::uint32_t value = State;
};

template <std::uint32_t State, char C, char... Cs>
struct fnv<State, C, Cs...> : fnv<(State ^ static_cast<std::uint8_t>(C)) * 16777619u, Cs...> {};
}  // namespace detail

// The FNV-1a hash of a name.
template <char... Cs>
inline constexpr std::uint32_t id = detail::fnv<2166136261u, Cs...>::value;
}  // namespace symbol
