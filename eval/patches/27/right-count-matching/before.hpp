#pragma once

#include <cstddef>

namespace query {
namespace detail {

template <class Pred, class T>
constexpr std::size_t score(Pred& pred, const T& value) {
    return pred(value) ? 1 : 0;
}

} // namespace detail

// How many of the columns satisfy the predicate.
template <class Pred>
constexpr std::size_t count_matching(Pred&) {
    return 0;
}

template <class Pred, class T, class... Rest>
constexpr std::size_t count_matching(Pred& pred, const T& value, const Rest&... rest) {
    const std::size_t here = detail::score(pred, value);
    return here + query::count_matching(pred, rest...);
}

} // namespace query
