#pragma once
#include <type_traits>

namespace histo {

namespace detail {

template <long... Edges>
struct ascending {
    using type = std::true_type;
};

template <long A, long B, long... Rest>
struct ascending<A, B, Rest...> {
    using type = std::integral_constant<bool, (A < B) && ascending<B, Rest...>::type::value>;
};

} // namespace detail

// std::true_type if each bucket edge is above the one before it, else std::false_type.
template <long... Edges>
using valid_edges = typename detail::ascending<Edges...>::type;

} // namespace histo
