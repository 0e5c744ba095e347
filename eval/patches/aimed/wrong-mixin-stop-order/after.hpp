#pragma once

namespace boot {

// A system made of services. Each has static start(Context&) and stop(Context&).
template <class Context, class... Services>
struct system {
    static constexpr void start([[maybe_unused]] Context& c) { (..., (void)Services::start(c)); }
    static constexpr void stop([[maybe_unused]] Context& c) { ((void)Services::stop(c), ...); }
};

}  // namespace boot
