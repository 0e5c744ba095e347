#pragma once
#include <cstddef>
#include <cstdint>

namespace cadence {

using ticks = std::int64_t;

namespace detail {

template <class Timer>
constexpr std::size_t fire_if_due(ticks now, Timer& timer) {
  if (timer.due() > now) return 0;
  timer.fire(now);
  return 1;
}

}  // namespace detail

// One turn of the loop: fires the timers that are due, in order, and counts them.
template <class Clock, class... Timers>
constexpr std::size_t run_once(const Clock& clock, Timers&... timers) {
  std::size_t fired = 0;
  const std::size_t steps[] = {fired, (fired += detail::fire_if_due(clock.now(), timers))...};
  (void)steps;
  return fired;
}

}  // namespace cadence
