#pragma once

#include <cstddef>
#include <type_traits>

namespace wire {

inline constexpr std::size_t no_codec = static_cast<std::size_t>(-1);

template <std::size_t I>
using position = std::integral_constant<std::size_t, I>;

namespace detail {

struct stop {
  template <class>
  static constexpr bool accepts = true;
};

template <class Msg, class A = stop, class B = stop, class C = stop, class D = stop, class E = stop, class F = stop,
          class G = stop, class H = stop, class... Others>
constexpr std::size_t scan() {
  if constexpr (bool(A::template accepts<Msg>)) return 0;
  else if constexpr (bool(B::template accepts<Msg>)) return 1;
  else if constexpr (bool(C::template accepts<Msg>)) return 2;
  else if constexpr (bool(D::template accepts<Msg>)) return 3;
  else if constexpr (bool(E::template accepts<Msg>)) return 4;
  else if constexpr (bool(F::template accepts<Msg>)) return 5;
  else if constexpr (bool(G::template accepts<Msg>)) return 6;
  else if constexpr (bool(H::template accepts<Msg>)) return 7;
  else return 8 + detail::scan<Msg, Others...>();
}

constexpr std::size_t within(std::size_t at, std::size_t count) { return at < count ? at : no_codec; }

}  // namespace detail

// Codecs are listed by preference.
template <class Msg, class... Codecs>
struct codec_index
    : position<detail::within(detail::scan<std::remove_reference_t<Msg>, Codecs...>(), sizeof...(Codecs))> {};

template <class Msg, class... Codecs>
concept encodable = codec_index<Msg, Codecs...>::value != no_codec;

}  // namespace wire
