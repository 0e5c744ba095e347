#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace adjoint {

template <class T> struct Var { T value; int tape_slot; };

// Specialise for your own types that carry derivatives.
template <class T> struct is_active : std::false_type {};
template <class T> struct is_active<Var<T>> : std::true_type {};

namespace detail {
template <std::size_t N> struct hits { std::size_t at[N]; std::size_t count; };

template <std::size_t N>
constexpr hits<N> collect(const bool (&on)[N]) {
    hits<N> h{};
    for (std::size_t i = 0; i < N; ++i)
        if (on[i]) h.at[h.count++] = i;
    return h;
}

template <bool... On>
struct scan {
    static constexpr bool on[sizeof...(On) + 1] = {On..., false};
    static constexpr hits<sizeof...(On) + 1> found = detail::collect(on);
    template <std::size_t... K>
    static std::index_sequence<found.at[K]...> select(std::index_sequence<K...>);
    using type = decltype(select(std::make_index_sequence<found.count>{}));
};
} // namespace detail

// The positions of the arguments that need an adjoint, in rising order.
template <class... Args>
struct active_positions {
    using type = typename detail::scan<static_cast<bool>(is_active<std::remove_cvref_t<Args>>::value)...>::type;
};

template <class... Args>
using active_positions_t = typename active_positions<Args...>::type;

} // namespace adjoint
