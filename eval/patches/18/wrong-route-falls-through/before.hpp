#pragma once

namespace router {
// Gives the request to the first route that matches, and says whether it was served.
template <class Request>
constexpr bool serve(const Request&) { return false; }

template <class Request, class Route, class... Rest>
constexpr bool serve(const Request& request, const Route& route, const Rest&... rest) {
    if (route.matches(request)) return static_cast<bool>(route.handle(request));
    return router::serve(request, rest...);
}
}  // namespace router
