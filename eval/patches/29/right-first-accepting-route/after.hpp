#pragma once
#include <cstddef>

namespace router {
struct request {
  int method;
  int path_id;
};

namespace detail {
template <class Route>
constexpr bool offer(const request& r, Route& route) {
  return static_cast<bool>(route(r));
}

template <class... Routes>
constexpr int scan(int at, [[maybe_unused]] const request& r, Routes&... routes) {
  bool taken = false;
  [[maybe_unused]] const int steps[] = {
      0, ((taken || (taken = detail::offer(r, routes))) ? 0 : ++at)...};
  return taken ? at : -1;
}
}  // namespace detail

// Index of the first route that accepts the request, or -1. Later routes are not asked.
template <class... Routes>
constexpr int dispatch(const request& r, Routes&&... routes) {
  return detail::scan(0, r, routes...);
}
}  // namespace router
