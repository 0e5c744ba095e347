#pragma once

#include <type_traits>

namespace media {

struct NoCodec {
    static constexpr int max_kbps = 0;
};

template <class Codec>
struct Chosen {
    using type = Codec;
};

// The first codec, in order of preference, that reaches the bit rate.
template <int Kbps, class... Codecs>
struct Select : Chosen<NoCodec> {};

template <int Kbps, class Codec, class... Rest>
struct Select<Kbps, Codec, Rest...>
    : std::conditional_t<(Codec::max_kbps >= Kbps), Chosen<Codec>, Select<Kbps, Rest...>> {};

template <int Kbps, class... Codecs>
using select_t = typename Select<Kbps, Codecs...>::type;

}  // namespace media
