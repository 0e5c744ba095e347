#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace ffi {

template <class... Ts>
struct params {};

namespace detail {
template <class T>
T make();

template <class T, std::size_t... I>
params<decltype(static_cast<void>(I), detail::make<T>())...> repeat(std::index_sequence<I...>);
}  // namespace detail

// A list of N parameters of type T.
template <class T, std::size_t N>
using uniform = decltype(detail::repeat<T>(std::make_index_sequence<N>{}));

template <class... Ts>
constexpr std::size_t arity(params<Ts...>) { return sizeof...(Ts); }

}  // namespace ffi
