#pragma once

#include <cstddef>
#include <initializer_list>

namespace board {

enum class pin : unsigned short {};

namespace detail {
constexpr std::size_t count(pin wanted, std::initializer_list<pin> pins) noexcept {
    std::size_t n = 0;
    for (pin p : pins)
        if (p == wanted)
            ++n;
    return n;
}
} // namespace detail

// How many times a configuration claims the pin.
template <pin Wanted, pin... Claimed>
inline constexpr std::size_t claims_v = detail::count(Wanted, {Claimed...});

template <pin Wanted, pin... Claimed>
inline constexpr bool is_free_v = claims_v<Wanted, Claimed...> == 0;

template <pin Wanted, pin... Claimed>
inline constexpr bool is_contended_v = (claims_v<Wanted, Claimed...> > 1);

} // namespace board
