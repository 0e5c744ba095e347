#pragma once
#include <type_traits>

namespace schema {

// Whether Column is one of Columns.
template <class Column, class... Columns>
struct has_column : std::false_type {};

template <class Column, class First, class... Rest>
struct has_column<Column, First, Rest...> : has_column<Column, Rest...> {};

template <class Column, class... Rest>
struct has_column<Column, Column, Rest...> : std::true_type {};

}  // namespace schema
