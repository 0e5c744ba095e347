#pragma once
#include <type_traits>

namespace auction {

// The highest of the offers, which are all of one type.
template <class T>
constexpr const T& best(const T& only) { return only; }

template <class T, class... Rest>
constexpr const T& best(const T& first, const T& second, const Rest&... rest) {
    static_assert((std::is_same_v<T, Rest> && ...), "offers must be of one type");
    return auction::best(first < second ? second : first, rest...);
}

template <class T, class... Offers>
constexpr bool meets_reserve(const T& reserve, const Offers&... offers) {
    return !(auction::best(offers...) < reserve);
}

} // namespace auction
