#pragma once

namespace homog {

// Divides every component by d, in place.
template <class D>
constexpr void divide_all(D) {}

template <class D, class T, class... Ts>
constexpr void divide_all(D d, T& x, Ts&... xs) {
    x /= d;
    homog::divide_all(d, xs...);
}

} // namespace homog
