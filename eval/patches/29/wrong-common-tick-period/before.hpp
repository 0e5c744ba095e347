#pragma once
#include <cstdint>

namespace sched {
constexpr std::uint32_t gcd(std::uint32_t a, std::uint32_t b) noexcept {
  while (b != 0) {
    const std::uint32_t r = a % b;
    a = b;
    b = r;
  }
  return a;
}

// The hyperperiod of a task set, in microseconds.
template <std::uint32_t... Periods>
inline constexpr std::uint32_t hyperperiod = 1;

template <std::uint32_t P, std::uint32_t... Rest>
inline constexpr std::uint32_t hyperperiod<P, Rest...> =
    P / gcd(P, hyperperiod<Rest...>) * hyperperiod<Rest...>;

template <std::uint32_t... Periods>
struct task_set {
  static constexpr std::uint32_t frame = hyperperiod<Periods...>;
};
}  // namespace sched
