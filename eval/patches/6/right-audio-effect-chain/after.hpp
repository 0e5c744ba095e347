#pragma once
#include <array>
#include <cstddef>
#include <tuple>
#include <utility>

namespace rack {

struct Gain {
  float factor = 1.0f;
  float process(float x) const { return x * factor; }
};

struct UnitDelay {
  float held = 0.0f;
  float process(float x) { return std::exchange(held, x); }
};

namespace detail {
template <class Effect>
float tick(Effect& effect, float sample) {
  return effect.process(sample);
}
}  // namespace detail

namespace detail {
template <std::size_t First, class Chain, std::size_t... K>
float run_slots(Chain& chain, float sample, std::index_sequence<K...>) {
  const int in_order[] = {(sample = detail::tick(std::get<First + K>(chain), sample), 0)...};
  (void)in_order;
  return sample;
}
}  // namespace detail

// Sends one sample through the effects of a tuple or array, starting at slot First.
template <std::size_t First = 0, class Chain>
float run_chain(Chain& chain, float sample) {
  if constexpr (First < std::tuple_size<Chain>::value) {
    return detail::run_slots<First>(chain, sample, std::make_index_sequence<std::tuple_size<Chain>::value - First>{});
  } else {
    return sample;
  }
}

}  // namespace rack
