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

constexpr void stop_reversed(std::size_t&) {}

template <class First, class... Rest>
constexpr void stop_reversed(std::size_t& stopped, First& first, Rest&... rest) {
    detail::stop_reversed(stopped, rest...);
    stopped += detail::stop_one(first);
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
