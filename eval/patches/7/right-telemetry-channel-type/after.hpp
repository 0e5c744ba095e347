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

template <std::size_t N, class... Channels>
struct channel<N, frame<Channels...>> {
    using type = __type_pack_element<(N < sizeof...(Channels) ? N : sizeof...(Channels)), Channels..., spare>;
};
}  // namespace detail

template <std::size_t N, class Frame>
using channel_t = typename detail::channel<N, Frame>::type;

}  // namespace downlink
