#pragma once
#include <cstdint>

namespace board {

namespace detail {
// A pin that the port does not have selects nothing.
constexpr std::uint64_t bit(unsigned pin) noexcept { return pin < 64 ? std::uint64_t{1} << pin : 0; }

template <bool Fits, unsigned... Pins>
struct mask_of {
    static constexpr std::uint64_t value = (std::uint64_t{0} | ... | bit(Pins));
};

// Lists too long for one fold give up four pins at a time.
template <unsigned A, unsigned B, unsigned C, unsigned D, unsigned... Rest>
struct mask_of<false, A, B, C, D, Rest...> {
    static constexpr std::uint64_t value =
        bit(A) | bit(B) | bit(C) | bit(D) | mask_of<(sizeof...(Rest) <= 200), Rest...>::value;
};
}  // namespace detail

template <unsigned... Pins>
struct pin_group {
    static constexpr std::uint64_t mask = detail::mask_of<(sizeof...(Pins) <= 200), Pins...>::value;

    static constexpr std::uint64_t raised(std::uint64_t port) noexcept { return port | mask; }
    static constexpr std::uint64_t lowered(std::uint64_t port) noexcept { return port & ~mask; }
};

}  // namespace board
