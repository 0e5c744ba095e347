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

template <class E, class... Ls>
void deliver([[maybe_unused]] E&& event, Ls&... listeners)
{
    const int in_order[] = {0, (detail::call(listeners, std::forward<E>(event)), 0)...};
    static_cast<void>(in_order);
}

} // namespace detail

// Hands the event to each listener in turn.
template <class E, class... Ls>
void emit(E&& event, Ls&&... listeners)
{
    detail::deliver(std::forward<E>(event), listeners...);
}

} // namespace sig
