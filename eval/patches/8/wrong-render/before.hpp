#pragma once
#include <cstddef>

namespace render {

template <class... Passes>
struct group {
    static constexpr std::size_t size = sizeof...(Passes);
};

namespace detail {
template <class Done, class... Todo>
struct flatten {
    using type = Done;
};

template <class... Done, class Pass, class... Todo>
struct flatten<group<Done...>, Pass, Todo...> : flatten<group<Done..., Pass>, Todo...> {};

template <class... Done, class... Inner, class... Todo>
struct flatten<group<Done...>, group<Inner...>, Todo...> {
    using type = typename flatten<typename flatten<group<Done...>, Inner...>::type, Todo...>::type;
};
} // namespace detail

// The passes of a frame in running order, with groups spliced in.
template <class... Passes>
struct schedule {
    using type = typename detail::flatten<group<>, Passes...>::type;
};

} // namespace render
