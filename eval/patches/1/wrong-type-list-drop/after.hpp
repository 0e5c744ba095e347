#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace tl {

template <class... Ts> struct type_list {};

namespace detail {
template <std::size_t> using skipped = const volatile void*;

template <class Indices> struct skipper;

template <std::size_t... I>
struct skipper<std::index_sequence<I...>> {
    template <class... Rest>
    static type_list<Rest...> rest(skipped<I>..., Rest*...);
};

template <std::size_t N, class List>
struct drop_impl;

template <std::size_t N, class... Ts>
struct drop_impl<N, type_list<Ts...>> {
    using type = decltype(skipper<std::make_index_sequence<N>>::rest(
        static_cast<std::add_pointer_t<Ts>>(nullptr)...));
};
}  // namespace detail

// The list without its first N elements. N is at most the list's length.
template <std::size_t N, class List>
using drop = typename detail::drop_impl<N, List>::type;

}  // namespace tl
