#pragma once
#include <cstddef>

namespace probe {
struct report {
  std::size_t attempts;
  bool ready;
};

namespace detail {
template <std::size_t Left, class Poll>
constexpr report attempt([[maybe_unused]] Poll poll, std::size_t done) {
  if constexpr (Left == 0) {
    return {done, false};
  } else {
    Poll fresh = poll;
    if (fresh(done)) return {done + 1, true};
    return detail::attempt<Left - 1>(poll, done + 1);
  }
}
}  // namespace detail

// Polls at most Limit times, passing the number of the attempt.
template <std::size_t Limit, class Poll>
constexpr report wait_ready(Poll poll) {
  return detail::attempt<Limit>(poll, 0);
}
}  // namespace probe
