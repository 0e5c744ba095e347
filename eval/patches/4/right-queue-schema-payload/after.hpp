#pragma once
#include <cstddef>

namespace relay {

// The payload types that a queue carries; a payload's position is its wire tag.
template <class... Payloads>
struct schema {
  static constexpr std::size_t size = sizeof...(Payloads);
};

namespace detail {

template <bool Known, std::size_t Tag, class... Ts>
struct pick_known {};

template <std::size_t Tag, class... Ts>
struct pick_known<true, Tag, Ts...> {
  using type = __type_pack_element<Tag, Ts...>;
};

}  // namespace detail

// The payload for a tag. It has no member `type` if the schema lacks the tag.
template <std::size_t Tag, class Schema>
struct payload {};

template <std::size_t Tag, class... Payloads>
struct payload<Tag, schema<Payloads...>>
    : detail::pick_known<(Tag < sizeof...(Payloads)), Tag, Payloads...> {};

template <std::size_t Tag, class Schema>
using payload_t = typename payload<Tag, Schema>::type;

}  // namespace relay
