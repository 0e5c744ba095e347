#pragma once
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace walk {

namespace detail {
template <class Tuple, class Visitor, std::size_t... I>
void visit_each([[maybe_unused]] Tuple& t, [[maybe_unused]] Visitor& v, std::index_sequence<I...>) {
    const int in_order[] = {0, (static_cast<void>(v(std::get<I>(t))), 0)...};
    (void)in_order;
}
template <class Tuple, class Visitor>
void visit_all(Tuple& t, Visitor& v) {
    detail::visit_each(t, v, std::make_index_sequence<std::tuple_size<Tuple>::value>{});
}
}  // namespace detail

// Calls the visitor on each element of a tuple-like object, in order.
template <class Tuple, class Visitor>
void for_each(Tuple& t, Visitor&& v) { detail::visit_all(t, v); }

}  // namespace walk
