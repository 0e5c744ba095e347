#pragma once

#include <cstddef>
#include <utility>

namespace bus {

template <class Message>
struct Mailbox {
    Message last{};
    std::size_t received = 0;

    void deliver(Message m) {
        last = std::move(m);
        ++received;
    }
};

// Gives the message to every mailbox.
template <class Message, class Box, class... Rest>
void broadcast(Message&& message, Box& box, Rest&... rest) {
    if constexpr (sizeof...(Rest) == 0) {
        box.deliver(std::forward<Message>(message));
    } else {
        box.deliver(message);
        bus::broadcast(std::forward<Message>(message), rest...);
    }
}

} // namespace bus
