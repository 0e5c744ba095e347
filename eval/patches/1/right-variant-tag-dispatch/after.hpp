#pragma once
#include <cstddef>
#include <utility>

namespace oneof {

template <class... Ts> struct alternatives {};
template <class T> struct tag { using type = T; };

namespace detail {
template <class F, class... Ts, std::size_t... I>
constexpr bool select(alternatives<Ts...>, std::index_sequence<I...>, std::size_t index,
                      [[maybe_unused]] F& f) {
    const bool hit[] = {false, (index == I && (static_cast<void>(f(tag<Ts>{})), true))...};
    static_cast<void>(hit);
    return index < sizeof...(Ts);
}
}  // namespace detail

// Calls f with the tag of the alternative that a discriminator from the wire names.
// Returns false, and calls nothing, if it names none.
template <class... Ts, class F>
constexpr bool with_alternative(alternatives<Ts...> list, std::size_t index, F&& f) {
    return detail::select(list, std::make_index_sequence<sizeof...(Ts)>{}, index, f);
}

}  // namespace oneof
