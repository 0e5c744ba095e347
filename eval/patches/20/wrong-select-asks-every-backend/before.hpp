#pragma once
#include <cstddef>
#include <type_traits>
namespace dispatch {
namespace detail {
template <class T>
struct found { using type = T; };
}
// The first backend that supports Job, or void.
template <class Job, class... Backends>
struct select { using type = void; };
template <class Job, class B, class... Bs>
struct select<Job, B, Bs...> {
    using type = typename std::conditional_t<B::template supports<Job>, detail::found<B>, select<Job, Bs...>>::type;
};
}
