#pragma once
#include <cstddef>
#include <utility>

namespace sig {
namespace detail {

template <class L, class E>
void call(L& listener, E&& event)
{
    static_cast<void>(listener(std::forward<E>(event)));
}

template <class E>
void deliver(E&&) {}

template <class E, class L, class... Ls>
void deliver(E&& event, L& listener, Ls&... rest)
{
    if constexpr (sizeof...(Ls) == 0) {
        detail::call(listener, std::forward<E>(event));
    } else {
        detail::call(listener, event);
        detail::deliver(std::forward<E>(event), rest...);
    }
}

} // namespace detail

// Hands the event to each listener in turn.
template <class E, class... Ls>
void emit(E&& event, Ls&&... listeners)
{
    detail::deliver(std::forward<E>(event), listeners...);
}

} // namespace sig
