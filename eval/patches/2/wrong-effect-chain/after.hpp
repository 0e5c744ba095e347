// sigflow: per-sample effect chains.
#pragma once

namespace sigflow {

template <int Num, int Den = 1>
struct Gain {
  template <class V>
  constexpr auto operator()(V v) const { return v * Num / Den; }
};

template <int Level>
struct Bias {
  template <class V>
  constexpr auto operator()(V v) const { return v + Level; }
};

// Sends one sample through the stages, first to last.
template <class Sample, class... Stages>
constexpr Sample process(Sample x, Stages&&... stages) {
  const bool steps[] = {true, (x = static_cast<Sample>(stages(x)), true)...};
  static_cast<void>(steps);
  return x;
}

}  // namespace sigflow
