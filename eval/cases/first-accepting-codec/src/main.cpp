#include <utility>

#include "codec_index.hpp"

template <std::size_t Bytes>
struct packet {
  char payload[Bytes];
};

template <std::size_t Bytes>
struct fixed_codec {
  template <class Msg>
  static constexpr bool accepts = sizeof(Msg) == Bytes;
};

template <class Msg, std::size_t... I>
constexpr std::size_t choice = wire::codec_index<Msg, fixed_codec<4 * (I + 1)>...>::value;

template <std::size_t... I>
std::size_t dispatch(std::size_t words, std::index_sequence<I...>) {
  static constexpr std::size_t table[] = {choice<packet<4 * (I + 1)>, I...>...};
  return table[words % sizeof...(I)];
}

std::size_t codec_for(std::size_t words) { return dispatch(words, std::make_index_sequence<20>{}); }

bool is_compact(std::size_t words) { return codec_for(words) < 4; }
