#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace ffi {

template <class... Ts>
struct params {};

namespace detail {
template <class T, std::size_t N, class... Done>
struct repeat {
    using type = typename repeat<T, N - 1, T, Done...>::type;
};

template <class T, class... Done>
struct repeat<T, 0, Done...> {
    using type = params<Done...>;
};
}  // namespace detail

// A list of N parameters of type T.
template <class T, std::size_t N>
using uniform = typename detail::repeat<T, N>::type;

template <class... Ts>
constexpr std::size_t arity(params<Ts...>) { return sizeof...(Ts); }

}  // namespace ffi
