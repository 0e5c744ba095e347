#pragma once

#include <cstdint>
#include <initializer_list>

namespace units {

constexpr std::uint64_t digit(char c) {
    return c >= 'a' ? c - 'a' + 10 : c >= 'A' ? c - 'A' + 10 : c - '0';
}

namespace detail {
constexpr auto accumulate(unsigned base, std::initializer_list<char> text) {
    auto value = 0ull;
    for (char c : text) {
        if (c == '\'')
            continue;
        if (digit(c) >= base)
            throw "not a digit in this base";
        value = value * base + digit(c);
    }
    return value;
}
} // namespace detail

// The value of a run of digits, modulo 2^64; digit separators are skipped.
template <unsigned Base, char... Cs>
struct number {
    static constexpr auto value = detail::accumulate(Base, {Cs...});
};

} // namespace units
