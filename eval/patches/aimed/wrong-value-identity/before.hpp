#pragma once

#include <cstddef>

namespace keymap {

// Keys are characters, scan codes or anything else that is constant.
template <auto... Keys>
struct keys {};

namespace detail {
template <auto A>
struct key {};
template <auto A, auto B>
inline constexpr bool same_key = __is_same(key<A>, key<B>);
} // namespace detail

template <auto Key, class Keys>
inline constexpr std::size_t bindings = 0;

template <auto Key, auto First, auto... Rest>
inline constexpr std::size_t bindings<Key, keys<First, Rest...>> =
    detail::same_key<Key, First> + bindings<Key, keys<Rest...>>;

} // namespace keymap
