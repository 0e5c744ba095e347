#pragma once
#include <cstdint>
#include <initializer_list>

namespace rowkit {

template <class T>
struct nullable { T value; bool present; };

template <class T> inline constexpr bool is_nullable = false;
template <class T> inline constexpr bool is_nullable<nullable<T>> = true;

namespace detail {
constexpr std::uint64_t pack_bits(std::initializer_list<bool> bits) {
    std::uint64_t mask = 0;
    unsigned bit = 1;
    for (bool on : bits) {
        if (on) mask |= bit;
        bit <<= 1;
    }
    return mask;
}
}  // namespace detail

// Bit i is set when column i accepts NULL.
template <class... Columns>
inline constexpr std::uint64_t null_mask = detail::pack_bits({is_nullable<Columns>...});

template <class... Columns>
struct table {
    static_assert(sizeof...(Columns) <= 64, "a table has at most 64 columns");
    static constexpr bool accepts(std::uint64_t nulls) { return (nulls & ~null_mask<Columns...>) == 0; }
};

}  // namespace rowkit
