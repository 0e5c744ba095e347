#pragma once
#include <utility>

namespace router {

// Offers the request to each handler until one accepts it.
template <class Request>
constexpr bool dispatch(Request&&) { return false; }

template <class Request, class Handler, class... Rest>
constexpr bool dispatch(Request&& request, const Handler& handler, const Rest&... rest) {
    if (handler(request)) return true;
    return router::dispatch(std::forward<Request>(request), rest...);
}

}  // namespace router
