// derschema: ASN.1 SEQUENCE layouts for a DER codec.
#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace derschema {
inline constexpr std::size_t npos = static_cast<std::size_t>(-1);

struct integer {};
struct octet_string {};
struct object_identifier {};
template <std::size_t Tag, class Inner> struct tagged {};

namespace detail {
template <std::size_t I> using at = std::integral_constant<std::size_t, I>;

template <std::size_t I, class T> struct slot {};
template <class Indices, class... Ts> struct slots;
template <std::size_t... I, class... Ts> struct slots<std::index_sequence<I...>, Ts...> : slot<I, Ts>... {};

template <class T, std::size_t I> at<I> locate(const slot<I, T>*);
template <class T> at<npos> locate(const void*);

template <class T, class... Ts>
struct position : decltype(detail::locate<T>(static_cast<slots<std::index_sequence_for<Ts...>, Ts...>*>(nullptr))) {};

}  // namespace detail

template <class... Components>
struct sequence {
  static constexpr std::size_t size = sizeof...(Components);

  // How many components the decoder skips to reach a T, or npos.
  template <class T> static constexpr std::size_t index_of = detail::position<T, Components...>::value;
};
}  // namespace derschema
