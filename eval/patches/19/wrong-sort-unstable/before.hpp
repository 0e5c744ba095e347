#pragma once
#include <cstddef>
#include <utility>

namespace bootseq {

template <class... Ts> struct stages {};

namespace detail {
template <class T, class L> struct prepend;
template <class T, class... Ts>
struct prepend<T, stages<Ts...>> { using type = stages<T, Ts...>; };

template <class T, class L, class = void> struct insert : prepend<T, L> {};
template <class T, class H, class... Ts>
struct insert<T, stages<H, Ts...>, std::enable_if_t<(int(H::level) < int(T::level))>>
    : prepend<H, typename insert<T, stages<Ts...>>::type> {};
} // namespace detail

// The stages in order of rising level.
template <class... Ts>
struct schedule { using type = stages<>; };

template <class T, class... Ts>
struct schedule<T, Ts...> {
    using type = typename detail::insert<T, typename schedule<Ts...>::type>::type;
};

} // namespace bootseq
