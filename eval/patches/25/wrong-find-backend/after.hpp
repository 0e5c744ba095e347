#pragma once
#include <initializer_list>
#include <cstddef>
#include <type_traits>

namespace plug {

struct none {};

namespace detail {

constexpr std::size_t first_true(std::initializer_list<bool> flags) noexcept
{
    std::size_t i = 0;
    for (bool f : flags) {
        if (f)
            break;
        ++i;
    }
    return i;
}

template <template <class> class Pred, class... Ts>
struct first
{
    using type = __type_pack_element<detail::first_true({static_cast<bool>(Pred<Ts>::value)...}), Ts..., none>;
};

} // namespace detail

// The first backend that satisfies Pred, or `none`.
template <template <class> class Pred, class... Backends>
using select_t = typename detail::first<Pred, Backends...>::type;

} // namespace plug
