#pragma once
#include <cstddef>
#include <type_traits>

namespace media {

template <int Tag>
struct Format {};

template <int Tag>
struct Codec {
    template <class F>
    static constexpr bool accepts = std::is_same_v<F, Format<Tag>>;
};

// The position of the first codec that accepts F, or the number of codecs.
template <class F, class... Codecs>
struct FirstCodec : std::integral_constant<std::size_t, 0> {};

template <class F, class C, class... Rest>
struct FirstCodec<F, C, Rest...> {
    static constexpr std::size_t find() {
        const bool accepted[] = {C::template accepts<F>, Rest::template accepts<F>..., true};
        std::size_t i = 0;
        while (!accepted[i]) ++i;
        return i;
    }
    static constexpr std::size_t value = find();
};

template <class F, class... Codecs>
inline constexpr std::size_t first_codec = FirstCodec<F, Codecs...>::value;

}  // namespace media
