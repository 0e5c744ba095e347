#pragma once

namespace homog {

// Divides every component by d, in place.
template <class D, class... Ts>
constexpr void divide_all([[maybe_unused]] const D& d, Ts&... xs) {
    (void(xs /= d), ...);
}

} // namespace homog
