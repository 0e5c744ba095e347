#pragma once

namespace router {

// Offers the request to each handler until one takes it.
template <class Request, class... Handlers>
bool dispatch([[maybe_unused]] Request& request, const Handlers&... handlers) {
    return static_cast<bool>((... || handlers(request)));
}

} // namespace router
