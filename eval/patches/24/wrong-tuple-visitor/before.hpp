#pragma once
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace walk {

namespace detail {
template <std::size_t I, class Tuple, class Visitor>
void visit_from([[maybe_unused]] Tuple& t, [[maybe_unused]] Visitor& v) {
    if constexpr (I < std::tuple_size<Tuple>::value) {
        using std::get;
        v(get<I>(t));
        detail::visit_from<I + 1>(t, v);
    }
}
template <class Tuple, class Visitor>
void visit_all(Tuple& t, Visitor& v) { detail::visit_from<0>(t, v); }
}  // namespace detail

// Calls the visitor on each element of a tuple-like object, in order.
template <class Tuple, class Visitor>
void for_each(Tuple& t, Visitor&& v) { detail::visit_all(t, v); }

}  // namespace walk
