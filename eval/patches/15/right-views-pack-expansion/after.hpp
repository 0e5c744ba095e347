#pragma once
#include <type_traits>

namespace soa {

template <typename... Fields>
struct record {};

// A read-only view of one field, stored as a column.
template <typename Field>
struct view {
    std::add_pointer_t<const Field> data;
    unsigned size;
};

namespace detail {
template <typename Record>
struct views;
template <typename... Fields>
struct views<record<Fields...>> {
    using type = record<view<Fields>...>;
};
}  // namespace detail

// The record that has a view in place of each field.
template <typename Record>
using views_of = typename detail::views<Record>::type;

}  // namespace soa
