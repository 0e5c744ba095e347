#pragma once

namespace router {

struct message {
    int kind;
    int payload;
};

namespace detail {
template <class Handler>
constexpr bool offer(message& m)
{
    if (m.kind != Handler::kind) return false;
    static_cast<void>(Handler::handle(m));
    return true;
}
} // namespace detail

// Gives the message to the first handler of its kind; false if there is none.
template <class First, class... Rest>
constexpr bool dispatch(message& m)
{
    if (detail::offer<First>(m)) return true;
    if constexpr (sizeof...(Rest) > 0)
        return router::dispatch<Rest...>(m);
    else
        return false;
}

} // namespace router
