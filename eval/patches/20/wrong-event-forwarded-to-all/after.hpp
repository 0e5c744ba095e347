#pragma once
#include <utility>
namespace fanout {
// Hands the event to every sink, in order.
template <class E, class S>
constexpr void publish(E&& event, S& sink) {
    sink.accept(std::forward<E>(event));
}
template <class E, class S, class S2, class... Ss>
constexpr void publish(E&& event, S& sink, S2& next, Ss&... rest) {
    sink.accept(event);
    next.accept(std::forward<E>(event));
    (static_cast<void>(rest.accept(std::forward<E>(event))), ...);
}
}
