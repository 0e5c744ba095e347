#pragma once
#include <cstddef>
#include <initializer_list>

namespace arena {

constexpr std::size_t stricter(std::size_t a, std::size_t b) { return a < b ? b : a; }

namespace detail {
constexpr std::size_t strictest(std::initializer_list<std::size_t> alignments) {
    std::size_t result = 1;
    for (std::size_t a : alignments) result = stricter(result, a);
    return result;
}
} // namespace detail

template <class... Ts>
inline constexpr std::size_t slot_alignment = detail::strictest({alignof(Ts)...});

} // namespace arena
