#pragma once

#include "ports.hpp"

namespace rtl {

// Two flip-flops in the receiving domain.
template <int FromClock, int ToClock> struct synchroniser {
  static constexpr unsigned latency = 2;
};

template <unsigned Bits, int FromClock, int ToClock> struct async_fifo {
  static constexpr unsigned latency = 4;
};

template <unsigned FromBits, int FromClock, unsigned ToBits, int ToClock>
  requires(FromClock != ToClock && FromBits == 1)
struct link_for<port<FromBits, FromClock>, port<ToBits, ToClock>> {
  using type = synchroniser<FromClock, ToClock>;
};

template <unsigned FromBits, int FromClock, unsigned ToBits, int ToClock>
  requires(FromClock != ToClock && FromBits > 1)
struct link_for<port<FromBits, FromClock>, port<ToBits, ToClock>> {
  using type = async_fifo<FromBits, FromClock, ToClock>;
};

} // namespace rtl
