#pragma once
#include <cstddef>
#include <type_traits>

namespace rpc {

// The position of the first Message among Known, or sizeof...(Known) if it is not there.
template <class Message, class... Known>
struct tag_of : std::integral_constant<std::size_t, 0> {};

template <class Message, class Head, class... Tail>
struct tag_of<Message, Head, Tail...>
    : std::integral_constant<std::size_t, std::is_same_v<Message, Head> ? 0 : 1 + tag_of<Message, Tail...>::value> {};

template <class... Messages>
struct Protocol {
  static constexpr std::size_t size = sizeof...(Messages);

  template <class M>
  static constexpr std::size_t tag = tag_of<M, Messages...>::value;

  template <class M>
  static constexpr bool carries = tag_of<M, Messages...>::value != sizeof...(Messages);
};

}  // namespace rpc
