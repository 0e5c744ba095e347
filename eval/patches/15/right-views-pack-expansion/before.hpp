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
template <typename Done, typename... Todo>
struct wrap_each {
    using type = Done;
};
template <typename... Done, typename Next, typename... Todo>
struct wrap_each<record<Done...>, Next, Todo...> {
    using type = typename wrap_each<record<Done..., view<Next>>, Todo...>::type;
};

template <typename Record>
struct views;
template <typename... Fields>
struct views<record<Fields...>> {
    using type = typename wrap_each<record<>, Fields...>::type;
};
}  // namespace detail

// The record that has a view in place of each field.
template <typename Record>
using views_of = typename detail::views<Record>::type;

}  // namespace soa
