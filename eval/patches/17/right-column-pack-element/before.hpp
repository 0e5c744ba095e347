#pragma once
#include <cstddef>

namespace rowstore {

template <class... Columns>
struct schema {
    static constexpr std::size_t width = sizeof...(Columns);
};

namespace detail {
template <std::size_t I, class Head, class... Tail>
struct nth {
    using type = typename nth<I - 1, Tail...>::type;
};
template <class Head, class... Tail>
struct nth<0, Head, Tail...> {
    using type = Head;
};
}  // namespace detail

template <std::size_t I, class Schema>
struct column;

template <std::size_t I, class... Columns>
struct column<I, schema<Columns...>> {
    static_assert(I < sizeof...(Columns), "no such column");
    using type = typename detail::nth<I, Columns...>::type;
};

}  // namespace rowstore
