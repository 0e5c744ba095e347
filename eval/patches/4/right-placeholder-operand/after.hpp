#pragma once
#include <cstddef>
#include <utility>

namespace lazy {
namespace detail {
template <std::size_t I, class T> struct bound { T&& ref; };

template <class Seq, class... Ts> struct frame;
template <std::size_t... I, class... Ts>
struct frame<std::index_sequence<I...>, Ts...> : bound<I, Ts>... {};

template <std::size_t I, class T>
constexpr T&& fetch(const bound<I, T>& b) noexcept {
    return static_cast<T&&>(b.ref);
}

template <std::size_t I, class... Ts>
constexpr decltype(auto) nth(Ts&&... args) noexcept {
    const frame<std::make_index_sequence<sizeof...(Ts)>, Ts...> all{{static_cast<Ts&&>(args)}...};
    return detail::fetch<I>(all);
}
} // namespace detail

// The terminal that stands for the I-th argument of an expression.
template <std::size_t I>
struct Arg {
    template <class... Args>
    constexpr decltype(auto) operator()(Args&&... args) const noexcept {
        static_assert(I < sizeof...(Args), "too few arguments for this placeholder");
        return detail::nth<I>(static_cast<Args&&>(args)...);
    }
};

template <class L, class R>
struct Times {
    L left;
    R right;
    template <class... Args>
    constexpr auto operator()(Args&&... args) const { return left(args...) * right(args...); }
};

template <std::size_t I, std::size_t J>
constexpr Times<Arg<I>, Arg<J>> operator*(Arg<I> l, Arg<J> r) { return {l, r}; }

} // namespace lazy
