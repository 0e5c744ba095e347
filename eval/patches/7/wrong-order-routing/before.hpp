#pragma once

#include <cstddef>
#include <type_traits>

namespace exchange {

template <class Order>
struct Desk {
    using accepts = Order;
};

// The position of the first desk that can take the order, or the number of desks.
template <class Order, class... Desks>
struct Route {
    static constexpr std::size_t value = 0;
};

template <class Order, class First, class... Rest>
struct Route<Order, First, Rest...> {
    static constexpr std::size_t value =
        std::is_convertible_v<Order*, const typename First::accepts*> ? 0 : 1 + Route<Order, Rest...>::value;
};

template <class Order, class... Desks>
inline constexpr bool routable = Route<Order, Desks...>::value < sizeof...(Desks);

}  // namespace exchange
