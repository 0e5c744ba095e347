#pragma once
#include <cstddef>
#include <tuple>
#include <utility>

namespace keyidx {
namespace detail {
template <std::size_t I, class A, class B>
constexpr bool prefix_from(const A& a, const B& b) {
    if constexpr (I == std::tuple_size_v<A>) return true;
    else if constexpr (I == std::tuple_size_v<B>) return false;
    else return std::get<I>(a) == std::get<I>(b) && detail::prefix_from<I + 1>(a, b);
}
}  // namespace detail

// Whether a composite key begins with the given columns.
template <class Prefix, class Key>
constexpr bool is_prefix(const Prefix& prefix, const Key& key) {
    return detail::prefix_from<0>(prefix, key);
}

}  // namespace keyidx
