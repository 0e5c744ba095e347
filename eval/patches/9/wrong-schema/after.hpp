#pragma once
#include <type_traits>

namespace schema {

// Whether Column is one of Columns.
template <class Column, class... Columns>
struct has_column {
    using value_type = bool;
    static constexpr bool value = (__is_same(Column, Columns) || ...);
    using type = std::bool_constant<value>;
    constexpr operator bool() const noexcept { return value; }
    constexpr bool operator()() const noexcept { return value; }
};

}  // namespace schema
