#pragma once

#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace media {

struct NoCodec {
    static constexpr int max_kbps = 0;
};

template <class Codec>
struct Chosen {
    using type = Codec;
};

namespace detail {
constexpr std::size_t first_fit(std::initializer_list<bool> fits) {
    std::size_t position = 0;
    for (bool fit : fits) {
        if (fit) break;
        ++position;
    }
    return position;
}
}  // namespace detail

// The first codec, in order of preference, that reaches the bit rate.
template <int Kbps, class... Codecs>
struct Select
    : Chosen<__type_pack_element<detail::first_fit({(Codecs::max_kbps >= Kbps)...}), Codecs..., NoCodec>> {};

template <int Kbps, class... Codecs>
using select_t = typename Select<Kbps, Codecs...>::type;

}  // namespace media
