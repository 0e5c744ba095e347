#pragma once
#include <cstddef>

namespace orm {

template <class... Columns>
struct table {};

template <class Table>
struct last_column;

template <class C>
struct last_column<table<C>> { using type = C; };

template <class C, class D, class... Rest>
struct last_column<table<C, D, Rest...>> {
    using type = typename last_column<table<D, Rest...>>::type;
};

template <class Table>
using last_column_t = typename last_column<Table>::type;

} // namespace orm
