#pragma once
#include <cstddef>
#include <type_traits>

namespace plug {

struct none {};

namespace detail {

template <class T>
struct found
{
    using type = T;
};

template <template <class> class Pred, class... Ts>
struct first : found<none> {};

template <template <class> class Pred, class H, class... Ts>
struct first<Pred, H, Ts...> : std::conditional_t<static_cast<bool>(Pred<H>::value), found<H>, first<Pred, Ts...>> {};

} // namespace detail

// The first backend that satisfies Pred, or `none`.
template <template <class> class Pred, class... Backends>
using select_t = typename detail::first<Pred, Backends...>::type;

} // namespace plug
