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
template <class Order, class... Listeners>
std::size_t publish([[maybe_unused]] Order&& order, Listeners&... listeners) {
    (static_cast<void>(listeners.on_order(std::forward<Order>(order))), ...);
    return sizeof...(Listeners);
}

}  // namespace desk
