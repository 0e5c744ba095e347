#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace argkit {
namespace detail {
template <std::size_t I, class Head, class... Tail>
constexpr auto& pick([[maybe_unused]] Head& head, [[maybe_unused]] Tail&... tail) noexcept {
    if constexpr (I == 0)
        return head;
    else
        return detail::pick<I - 1>(tail...);
}
} // namespace detail

// The argument that the placeholder {I} of a format string refers to.
template <std::size_t I, class... Args, std::enable_if_t<(I < sizeof...(Args)), int> = 0>
constexpr auto& nth(Args&... args) noexcept {
    return detail::pick<I>(args...);
}
} // namespace argkit
