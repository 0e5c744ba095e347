#pragma once
#include <utility>

namespace router {

// Offers the request to each handler until one accepts it.
template <class Request, class... Handlers>
constexpr bool dispatch([[maybe_unused]] Request&& request, const Handlers&... handlers) {
    return (static_cast<bool>(handlers(std::forward<Request>(request))) || ...);
}

}  // namespace router
