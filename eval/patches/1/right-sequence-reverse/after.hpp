#pragma once
#include <cstddef>
#include <utility>

namespace seq {

namespace detail {
template <class Seq, class Positions>
struct reverse_impl;

template <class T, T... Vs, std::size_t... K>
struct reverse_impl<std::integer_sequence<T, Vs...>, std::index_sequence<K...>> {
    static constexpr std::size_t count = sizeof...(Vs);
    static constexpr T values[sizeof...(Vs) + 1] = {Vs..., T{}};
    using type = std::integer_sequence<T, values[count - 1 - K]...>;
};
}  // namespace detail

// The same values, last first.
template <class Seq>
struct reverse {};

template <class T, T... Vs>
struct reverse<std::integer_sequence<T, Vs...>> {
    using type =
        typename detail::reverse_impl<std::integer_sequence<T, Vs...>, std::make_index_sequence<sizeof...(Vs)>>::type;
};

template <class Seq>
using reverse_t = typename reverse<Seq>::type;

}  // namespace seq
