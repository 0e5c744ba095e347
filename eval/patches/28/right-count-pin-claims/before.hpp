#pragma once

#include <cstddef>

namespace board {

enum class pin : unsigned short {};

// How many times a configuration claims the pin.
template <pin Wanted, pin... Claimed>
inline constexpr std::size_t claims_v = 0;

template <pin Wanted, pin First, pin... Rest>
inline constexpr std::size_t claims_v<Wanted, First, Rest...> =
    (Wanted == First ? 1 : 0) + claims_v<Wanted, Rest...>;

template <pin Wanted, pin... Claimed>
inline constexpr bool is_free_v = claims_v<Wanted, Claimed...> == 0;

template <pin Wanted, pin... Claimed>
inline constexpr bool is_contended_v = (claims_v<Wanted, Claimed...> > 1);

} // namespace board
