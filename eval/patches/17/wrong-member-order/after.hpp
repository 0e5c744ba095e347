#pragma once
#include <cstddef>
#include <utility>

namespace app {

// Owns one of each service; the types are distinct.
namespace detail {
template <class S>
struct slot {
    S service{};
};
} // namespace detail

template <class... Services>
struct registry : private detail::slot<Services>... {
    template <class Wanted>
    Wanted& get() { return static_cast<detail::slot<Wanted>&>(*this).service; }
};

} // namespace app
