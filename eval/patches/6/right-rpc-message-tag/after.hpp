#pragma once
#include <cstddef>
#include <type_traits>
#include <initializer_list>

namespace rpc {

namespace detail {
constexpr std::size_t first_match(std::initializer_list<bool> matches) {
  std::size_t position = 0;
  for (bool match : matches) {
    if (match) break;
    ++position;
  }
  return position;
}
}  // namespace detail

// The position of the first Message among Known, or sizeof...(Known) if it is not there.
template <class Message, class... Known>
struct tag_of : std::integral_constant<std::size_t, detail::first_match({std::is_same_v<Message, Known>...})> {};

template <class... Messages>
struct Protocol {
  static constexpr std::size_t size = sizeof...(Messages);

  template <class M>
  static constexpr std::size_t tag = tag_of<M, Messages...>::value;

  template <class M>
  static constexpr bool carries = tag_of<M, Messages...>::value != sizeof...(Messages);
};

}  // namespace rpc
