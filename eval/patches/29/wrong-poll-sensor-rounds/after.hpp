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
  if constexpr (Left != 0) {
    Poll fresh = poll;
    for (std::size_t left = Left; left != 0; --left, ++done) {
      if (fresh(done)) return {done + 1, true};
    }
  }
  return {done, false};
}
}  // namespace detail

// Polls at most Limit times, passing the number of the attempt.
template <std::size_t Limit, class Poll>
constexpr report wait_ready(Poll poll) {
  return detail::attempt<Limit>(poll, 0);
}
}  // namespace probe
