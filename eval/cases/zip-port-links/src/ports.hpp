#pragma once

namespace rtl {

template <class... Ports> struct bundle {};

template <class... Links> struct netlist {
  static constexpr unsigned size = sizeof...(Links);
  static constexpr unsigned latency[sizeof...(Links) + 1] = {Links::latency..., 0};
};

template <unsigned Bits, int Clock = 0> struct port {
  static constexpr unsigned bits = Bits;
};

template <class From, class To> struct net {
  static constexpr unsigned latency = 0;
};

// Chooses the hardware that carries From to To.
template <class From, class To> struct link_for {
  using type = net<From, To>;
};

} // namespace rtl
