#pragma once
#include <cstddef>
#include <type_traits>

namespace settings {
template <auto Key>
struct key {};

namespace detail {
template <class Wanted, class... Keys>
struct find {
    static constexpr std::size_t value = 0;
};

template <class Wanted, class Head, class... Tail>
struct find<Wanted, Head, Tail...> {
    static constexpr std::size_t value = std::is_same_v<Wanted, Head> ? 0 : 1 + find<Wanted, Tail...>::value;
};
}  // namespace detail

// The slot of a key, or the number of keys if it is not there.
template <auto Wanted, auto... Keys>
using slot_of = std::integral_constant<std::size_t, detail::find<key<Wanted>, key<Keys>...>::value>;
}  // namespace settings
