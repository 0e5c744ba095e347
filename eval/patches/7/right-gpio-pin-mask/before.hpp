#pragma once
#include <cstdint>

namespace board {

namespace detail {
// A pin that the port does not have selects nothing.
constexpr std::uint64_t bit(unsigned pin) noexcept { return pin < 64 ? std::uint64_t{1} << pin : 0; }

template <unsigned... Pins>
struct mask_of {
    static constexpr std::uint64_t value = 0;
};

template <unsigned Pin, unsigned... Rest>
struct mask_of<Pin, Rest...> {
    static constexpr std::uint64_t value = bit(Pin) | mask_of<Rest...>::value;
};
}  // namespace detail

template <unsigned... Pins>
struct pin_group {
    static constexpr std::uint64_t mask = detail::mask_of<Pins...>::value;

    static constexpr std::uint64_t raised(std::uint64_t port) noexcept { return port | mask; }
    static constexpr std::uint64_t lowered(std::uint64_t port) noexcept { return port & ~mask; }
};

}  // namespace board
