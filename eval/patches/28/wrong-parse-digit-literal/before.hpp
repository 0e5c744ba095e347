#pragma once

#include <cstdint>

namespace units {

constexpr std::uint64_t digit(char c) {
    return c >= 'a' ? c - 'a' + 10 : c >= 'A' ? c - 'A' + 10 : c - '0';
}

namespace detail {
template <unsigned Base, std::uint64_t Value, char... Cs>
struct accumulate {
    static constexpr std::uint64_t value = Value;
};

template <unsigned Base, std::uint64_t Value, char C, char... Cs>
struct accumulate<Base, Value, C, Cs...> {
    static_assert(C == '\'' || digit(C) < Base, "not a digit in this base");
    static constexpr std::uint64_t value =
        accumulate<Base, (C == '\'' ? Value : Value * Base + digit(C)), Cs...>::value;
};
} // namespace detail

// The value of a run of digits, modulo 2^64; digit separators are skipped.
template <unsigned Base, char... Cs>
struct number {
    static constexpr std::uint64_t value = detail::accumulate<Base, 0, Cs...>::value;
};

} // namespace units
