#pragma once
#include <cstddef>
#include <utility>

namespace desk {

// Keeps the running exposure of one book.
template <int Id>
struct Book {
    long exposure = 0;
    void on_order(long quantity) { exposure += quantity; }
};

// Hands the order to each listener in turn; returns how many were told.
template <class Order>
std::size_t publish(Order&&) {
    return 0;
}

template <class Order, class Listener, class... Rest>
std::size_t publish(Order&& order, Listener& listener, Rest&... rest) {
    listener.on_order(order);
    return 1 + publish(std::forward<Order>(order), rest...);
}

}  // namespace desk
