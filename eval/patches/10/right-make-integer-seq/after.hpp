#pragma once
#include <cstddef>

namespace audio {

template <std::size_t... Ids>
struct channels {
    static constexpr std::size_t count = sizeof...(Ids);
};

namespace detail {
template <class T, T... Ids>
struct as_channels {
    using type = channels<Ids...>;
};
}  // namespace detail

// channels<0, 1, ... N - 1>
template <std::size_t N>
struct first_channels {
    using type = typename __make_integer_seq<detail::as_channels, std::size_t, N>::type;
};

template <>
struct first_channels<0> {
    using type = channels<>;
};

template <std::size_t N>
using layout = typename first_channels<N>::type;

}  // namespace audio
