#pragma once

namespace web {

struct router {
    int routes = 0;
    int priority = 0;
};

// Handlers may overload this in their own namespace.
template <class Handler>
void mount(router& r, const Handler&) {
    ++r.routes;
}

inline void mount_all(router&) {}

// Mounts the handlers in the order given.
template <class Handler, class... Rest>
void mount_all(router& r, const Handler& first, const Rest&... rest) {
    mount(r, first);
    web::mount_all(r, rest...);
}

} // namespace web
