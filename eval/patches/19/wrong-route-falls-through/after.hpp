#pragma once

namespace webroute {

// Gives the request to the first route that matches. Returns whether it was served.
template <class Request>
constexpr bool dispatch(const Request&) {
    return false;
}

template <class Request, class Route, class... Routes>
constexpr bool dispatch(const Request& request, const Route& route, const Routes&... routes) {
    if (route.matches(request)) return static_cast<bool>(route.serve(request));
    return ((static_cast<bool>(routes.matches(request)) && static_cast<bool>(routes.serve(request))) || ...);
}

} // namespace webroute
