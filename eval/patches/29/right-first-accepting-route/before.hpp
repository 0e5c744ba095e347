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

constexpr int scan(int, const request&) { return -1; }

template <class Route, class... Rest>
constexpr int scan(int at, const request& r, Route& route, Rest&... rest) {
  if (detail::offer(r, route)) return at;
  return detail::scan(at + 1, r, rest...);
}
}  // namespace detail

// Index of the first route that accepts the request, or -1. Later routes are not asked.
template <class... Routes>
constexpr int dispatch(const request& r, Routes&&... routes) {
  return detail::scan(0, r, routes...);
}
}  // namespace router
