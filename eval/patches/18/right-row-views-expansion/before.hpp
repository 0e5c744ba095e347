#pragma once
#include <type_traits>

namespace soa {

template <class... Fields>
struct row {};

namespace detail {
template <class T, class Row>
struct prepend;

template <class T, class... Fields>
struct prepend<T, row<Fields...>> {
    using type = row<T, Fields...>;
};

template <class Row>
struct views;

template <>
struct views<row<>> {
    using type = row<>;
};

template <class Head, class... Tail>
struct views<row<Head, Tail...>> {
    using type = typename prepend<std::add_pointer_t<std::add_const_t<Head>>, typename views<row<Tail...>>::type>::type;
};
} // namespace detail

// row<A, B> -> row<const A*, const B*>
template <class Row>
using const_view = typename detail::views<Row>::type;

} // namespace soa
