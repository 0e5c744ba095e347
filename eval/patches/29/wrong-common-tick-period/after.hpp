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
namespace detail {
template <std::uint32_t... Periods>
constexpr std::uint32_t lcm_of() noexcept {
  const std::uint32_t periods[] = {1u, Periods...};
  std::uint32_t acc = 1;
  for (auto i = sizeof...(Periods); i != 0; --i) acc = periods[i] * acc / gcd(periods[i], acc);
  return acc;
}
}  // namespace detail

template <std::uint32_t... Periods>
inline constexpr std::uint32_t hyperperiod = detail::lcm_of<Periods...>();

template <std::uint32_t... Periods>
struct task_set {
  static constexpr std::uint32_t frame = hyperperiod<Periods...>;
};
}  // namespace sched
