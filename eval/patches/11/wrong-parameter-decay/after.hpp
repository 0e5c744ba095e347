#pragma once
#include <cstddef>

namespace orm {

template <class... Columns>
struct table {};

template <class Table>
struct last_column;

namespace detail {
template <class T> struct box { using type = T; };
template <class T> box<T> boxed(T);
template <class T> T&& value();
} // namespace detail

template <class C, class... Rest>
struct last_column<table<C, Rest...>> {
    using type = typename decltype((detail::boxed(detail::value<C>()), ...,
                                    detail::boxed(detail::value<Rest>())))::type;
};

template <class Table>
using last_column_t = typename last_column<Table>::type;

} // namespace orm
