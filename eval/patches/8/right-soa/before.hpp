#pragma once
#include <cstddef>

namespace soa {
template <class... Ts> struct fields {};

template <class T>
struct column_view {
    T* data;
    std::size_t size;
};

// The views of a record's fields, in a structure-of-arrays layout.
template <class Fields> struct columns_of;

namespace detail {
template <class Done, class... Todo>
struct wrap { using type = Done; };

template <class... Done, class T, class... Rest>
struct wrap<fields<Done...>, T, Rest...> : wrap<fields<Done..., column_view<T>>, Rest...> {};
}  // namespace detail

template <class... Ts>
struct columns_of<fields<Ts...>> {
    using type = typename detail::wrap<fields<>, Ts...>::type;
};

}  // namespace soa
