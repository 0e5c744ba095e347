#pragma once

namespace router {

// Offers the request to each handler until one takes it.
template <class Request>
bool dispatch(Request&) {
    return false;
}

template <class Request, class Handler, class... Rest>
bool dispatch(Request& request, const Handler& handler, const Rest&... rest) {
    if (handler(request)) return true;
    return router::dispatch(request, rest...);
}

} // namespace router
