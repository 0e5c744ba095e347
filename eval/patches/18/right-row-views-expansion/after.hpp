#pragma once
#include <type_traits>

namespace soa {

template <class... Fields>
struct row {};

namespace detail {
template <class Row>
struct views;

template <class... Fields>
struct views<row<Fields...>> {
    using type = row<std::add_pointer_t<std::add_const_t<Fields>>...>;
};
} // namespace detail

// row<A, B> -> row<const A*, const B*>
template <class Row>
using const_view = typename detail::views<Row>::type;

} // namespace soa
