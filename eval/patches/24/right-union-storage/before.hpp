#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>
#include <utility>

namespace box {

namespace detail {
template <std::size_t... Ns> struct largest { static constexpr std::size_t value = 1; };
template <std::size_t N, std::size_t... Ns>
struct largest<N, Ns...> {
    static constexpr std::size_t value = N > largest<Ns...>::value ? N : largest<Ns...>::value;
};
}  // namespace detail

// Raw bytes that can hold any one of Ts.
template <class... Ts>
struct storage {
    static constexpr std::size_t size = detail::largest<sizeof(Ts)...>::value;
    static constexpr std::size_t align = detail::largest<alignof(Ts)...>::value;
    alignas(align) unsigned char bytes[size];
};

}  // namespace box
