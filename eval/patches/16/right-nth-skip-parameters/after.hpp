#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace argkit {
namespace detail {
struct any_pointer {
    template <class T>
    constexpr any_pointer(T*) noexcept {}
};
template <std::size_t>
using skipped = any_pointer;

template <class Skip>
struct picker;
template <std::size_t... Is>
struct picker<std::index_sequence<Is...>> {
    template <class T, class... Rest>
    static constexpr T& get(skipped<Is>..., T* wanted, Rest...) noexcept { return *wanted; }
};
} // namespace detail

// The argument that the placeholder {I} of a format string refers to.
template <std::size_t I, class... Args, std::enable_if_t<(I < sizeof...(Args)), int> = 0>
constexpr auto& nth(Args&... args) noexcept {
    return detail::picker<std::make_index_sequence<I>>::get(__builtin_addressof(args)...);
}
} // namespace argkit
