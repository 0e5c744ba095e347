#pragma once

#include <cstddef>

namespace keymap {

// Keys are characters, scan codes or anything else that is constant.
template <auto... Keys>
struct keys {};

template <auto Key, class Keys>
inline constexpr std::size_t bindings = 0;

template <auto Key, auto... Ks>
inline constexpr std::size_t bindings<Key, keys<Ks...>> = (std::size_t{0} + ... + (Key == Ks));

} // namespace keymap
