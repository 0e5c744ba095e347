#pragma once
#include <cstddef>
#include <type_traits>
namespace dispatch {
namespace detail {
template <bool... Match>
constexpr std::size_t first_true() {
    std::size_t i = 0;
    static_cast<void>(((Match || (++i, false)) || ...));
    return i;
}
}
// The first backend that supports Job, or void.
template <class Job, class... Backends>
struct select { using type = void; };
template <class Job, class B, class... Bs>
struct select<Job, B, Bs...> {
    using type = __type_pack_element<
        detail::first_true<(B::template supports<Job>), (Bs::template supports<Job>)...>(), B, Bs..., void>;
};
}
