#pragma once

#include <cstddef>
#include <type_traits>

namespace vid {

template <std::size_t N>
using size_c = std::integral_constant<std::size_t, N>;

namespace detail {

template <class A, class B> struct plus : size_c<A::value + B::value> {};
template <class A, class B> struct minus : size_c<A::value - B::value> {};
template <class A, class B> struct times : size_c<A::value * B::value> {};
template <class A, class B> struct divides : size_c<A::value / B::value> {};

} // namespace detail
} // namespace vid
