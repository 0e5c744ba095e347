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
    return (detail::offer<First>(m) || ... || detail::offer<Rest>(m));
}

} // namespace router
