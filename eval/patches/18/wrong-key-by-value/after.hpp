#pragma once
#include <cstddef>
#include <type_traits>

namespace settings {
template <auto Key>
struct key {};

namespace detail {
template <auto Wanted, auto... Keys>
constexpr std::size_t find() {
    const bool hit[] = {(Wanted == Keys)..., true};
    std::size_t i = 0;
    while (!hit[i]) ++i;
    return i;
}
}  // namespace detail

// The slot of a key, or the number of keys if it is not there.
template <auto Wanted, auto... Keys>
using slot_of = std::integral_constant<std::size_t, detail::find<Wanted, Keys...>()>;
}  // namespace settings
