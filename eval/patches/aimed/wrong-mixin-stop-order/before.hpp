#pragma once

namespace boot {

// A system made of services. Each has static start(Context&) and stop(Context&).
template <class Context, class... Services>
struct system {
    static constexpr void start(Context&) {}
    static constexpr void stop(Context&) {}
};

template <class Context, class S, class... Services>
struct system<Context, S, Services...> {
    static constexpr void start(Context& c) {
        S::start(c);
        system<Context, Services...>::start(c);
    }
    static constexpr void stop(Context& c) {
        system<Context, Services...>::stop(c);
        S::stop(c);
    }
};

}  // namespace boot
