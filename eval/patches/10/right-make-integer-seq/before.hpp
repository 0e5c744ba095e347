#pragma once
#include <cstddef>

namespace audio {

template <std::size_t... Ids>
struct channels {
    static constexpr std::size_t count = sizeof...(Ids);
};

namespace detail {
template <class List>
struct add_channel;
template <std::size_t... Ids>
struct add_channel<channels<Ids...>> {
    using type = channels<Ids..., sizeof...(Ids)>;
};
}  // namespace detail

// channels<0, 1, ... N - 1>
template <std::size_t N>
struct first_channels {
    using type = typename detail::add_channel<typename first_channels<N - 1>::type>::type;
};

template <>
struct first_channels<0> {
    using type = channels<>;
};

template <std::size_t N>
using layout = typename first_channels<N>::type;

}  // namespace audio
