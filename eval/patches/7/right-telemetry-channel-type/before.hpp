#pragma once
#include <cstddef>

namespace downlink {

// Stands for a channel number that the frame does not carry.
struct spare {};

template <class... Channels>
struct frame {
    static constexpr std::size_t channel_count = sizeof...(Channels);
};

namespace detail {
template <std::size_t N, class Frame>
struct channel;

template <std::size_t N>
struct channel<N, frame<>> {
    using type = spare;
};

template <class Head, class... Tail>
struct channel<0, frame<Head, Tail...>> {
    using type = Head;
};

template <std::size_t N, class Head, class... Tail>
struct channel<N, frame<Head, Tail...>> {
    using type = typename channel<N - 1, frame<Tail...>>::type;
};
}  // namespace detail

template <std::size_t N, class Frame>
using channel_t = typename detail::channel<N, Frame>::type;

}  // namespace downlink
