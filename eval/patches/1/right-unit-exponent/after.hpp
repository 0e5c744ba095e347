#pragma once
#include <cstddef>
#include <type_traits>

namespace dim {

template <class Base, int Exponent>
struct power {};

// A product of powers; a base may occur more than once.
template <class... Powers>
struct product {};

namespace detail {
template <std::size_t N>
constexpr int sum(const int (&terms)[N]) {
    int total = 0;
    for (std::size_t i = N; i-- != 0;) total += terms[i];
    return total;
}
}  // namespace detail

namespace detail {
template <class Base, class Unit>
inline constexpr int net = 0;

template <class Base, class... Bs, int... Es>
inline constexpr int net<Base, product<power<Bs, Es>...>> =
    detail::sum<sizeof...(Es) + 1>({(std::is_same_v<Base, Bs> ? Es : 0)..., 0});
}  // namespace detail

// The net exponent of Base in Unit. Anything but a product of powers is dimensionless.
template <class Base, class Unit>
inline constexpr int exponent_v = detail::net<Base, std::remove_cv_t<Unit>>;

}  // namespace dim
