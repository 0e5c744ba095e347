// h2route: hands an HTTP/2 frame to the first handler that accepts it.
#pragma once
#include <cstdint>

namespace h2route {
struct Frame {
  std::uint32_t length;
  std::uint8_t type;
  std::uint8_t flags;
  std::uint32_t stream;
};

inline constexpr int unhandled = -1;

namespace detail {
template <class Handler>
bool offer(const Frame& frame, Handler& handler) {
  if (handler.accepts(frame)) {
    handler.handle(frame);
    return true;
  }
  return false;
}

template <class... Handlers>
int first_taker(int index, [[maybe_unused]] const Frame& frame, Handlers&... handlers) {
  bool taken = false;
  const bool tried[] = {false, (taken = taken || detail::offer(frame, handlers) || (++index, false))...};
  (void)tried;
  return taken ? index : unhandled;
}

}  // namespace detail

// Returns the position of the handler that took the frame, or `unhandled`.
template <class... Handlers>
int route(const Frame& frame, Handlers&&... handlers) {
  return detail::first_taker(0, frame, handlers...);
}
}  // namespace h2route
