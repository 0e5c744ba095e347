#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace units {

template <int... Exponents> struct dim {};

namespace detail {
template <class Done, class A, class B> struct zip {};
template <int... As, int... Bs>
struct zip<dim<>, dim<As...>, dim<Bs...>> { using type = dim<(As + Bs)...>; };

template <class A, class B, class = void> struct product {};
template <int... As, int... Bs>
struct product<dim<As...>, dim<Bs...>, std::enable_if_t<sizeof...(As) == sizeof...(Bs)>>
    : zip<dim<>, dim<As...>, dim<Bs...>> {};
}  // namespace detail

// The dimension of a product; a substitution failure across different systems of units.
template <class A, class B>
using product_t = typename detail::product<A, B>::type;

}  // namespace units
