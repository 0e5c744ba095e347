#pragma once

#include <cstddef>
#include <type_traits>

namespace wire {

inline constexpr std::size_t no_codec = static_cast<std::size_t>(-1);

template <std::size_t I>
using position = std::integral_constant<std::size_t, I>;

namespace detail {

template <class Msg, std::size_t I, class... Codecs>
struct probe {
  static constexpr std::size_t value = no_codec;
};

template <class Msg, std::size_t I, class Codec, class... Others>
struct probe<Msg, I, Codec, Others...>
    : std::conditional_t<bool(Codec::template accepts<Msg>), position<I>, probe<Msg, I + 1, Others...>> {};

}  // namespace detail

// Codecs are listed by preference.
template <class Msg, class... Codecs>
struct codec_index : position<detail::probe<std::remove_reference_t<Msg>, 0, Codecs...>::value> {};

template <class Msg, class... Codecs>
concept encodable = codec_index<Msg, Codecs...>::value != no_codec;

}  // namespace wire
