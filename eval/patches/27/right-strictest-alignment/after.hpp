#pragma once

#include <cstddef>
#include <initializer_list>

namespace arena {

namespace detail {
constexpr std::size_t largest(std::initializer_list<std::size_t> values) noexcept {
    std::size_t best = 1;
    for (std::size_t v : values)
        if (v > best) best = v;
    return best;
}
} // namespace detail

template <class... Ts>
inline constexpr std::size_t strictest_alignment = detail::largest({std::size_t{1}, alignof(Ts)...});

// Raw storage in which any of the types may be placed.
template <std::size_t Bytes, class... Ts>
struct block {
    alignas(strictest_alignment<Ts...>) unsigned char bytes[Bytes];

    void* data() noexcept { return bytes; }
};

} // namespace arena
