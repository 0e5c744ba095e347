#pragma once
#include <cstddef>
#include <tuple>
#include <utility>

namespace keyidx {
namespace detail {
template <class A, class B, std::size_t... I>
constexpr bool same_columns(const A& a, const B& b, std::index_sequence<I...>) {
    return ((std::get<I>(a) == std::get<I>(b)) && ...);
}
}  // namespace detail

// Whether a composite key begins with the given columns.
template <class Prefix, class Key>
constexpr bool is_prefix(const Prefix& prefix, const Key& key) {
    constexpr std::size_t p = std::tuple_size_v<Prefix>, k = std::tuple_size_v<Key>;
    return detail::same_columns(prefix, key, std::make_index_sequence<(p < k ? p : k)>{});
}

}  // namespace keyidx
