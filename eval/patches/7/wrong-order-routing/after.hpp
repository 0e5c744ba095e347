#pragma once

#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace exchange {

template <class Order>
struct Desk {
    using accepts = Order;
};

namespace detail {
constexpr std::size_t first_set(std::initializer_list<bool> flags) {
    std::size_t position = 0;
    for (bool flag : flags) {
        if (flag) break;
        ++position;
    }
    return position;
}
}  // namespace detail

// The position of the first desk that can take the order, or the number of desks.
template <class Order, class... Desks>
struct Route {
    static constexpr std::size_t value = detail::first_set(
        {(__is_same(const typename Desks::accepts, const Order) || __is_base_of(typename Desks::accepts, Order))...});
};

template <class Order, class... Desks>
inline constexpr bool routable = Route<Order, Desks...>::value < sizeof...(Desks);

}  // namespace exchange
