#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace pool {

template <class T, std::size_t N>
struct batch {
    T item[N];
};

template <class T>
struct batch<T, 0> {};

namespace detail {

template <class T, class Make, std::size_t... Is>
constexpr batch<T, sizeof...(Is)> generate(Make& make, std::index_sequence<Is...>) {
    if constexpr (sizeof...(Is) == 0) {
        return {};
    } else {
        return {{make(std::integral_constant<std::size_t, Is>{})...}};
    }
}

}  // namespace detail

// The batch of make(0), make(1) and so on, each index an integral_constant.
template <class T, std::size_t N, class Make>
constexpr batch<T, N> generate(Make make) {
    return detail::generate<T>(make, std::make_index_sequence<N>{});
}

}  // namespace pool
