#pragma once
#include <cstddef>

namespace svc {
namespace detail {
template <class Service>
constexpr std::size_t stop_one(Service& service) {
    if (!service.running()) return 0;
    service.stop();
    return 1;
}

template <class... Services>
constexpr void stop_reversed(std::size_t& stopped, Services&... services) {
    // Since C++17 the right side of += is evaluated before the left, so the last service stops first.
    static_cast<void>((stopped += ... += detail::stop_one(services)));
}

}  // namespace detail

// Takes services in start order, and stops the running ones in the opposite order. Returns how many.
template <class... Services>
constexpr std::size_t shut_down(Services&... services) {
    static_assert(sizeof...(Services) <= 100, "group services into subsystems");
    std::size_t stopped = 0;
    detail::stop_reversed(stopped, services...);
    return stopped;
}
}  // namespace svc
