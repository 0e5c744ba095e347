#pragma once
#include <cstddef>

namespace var {
namespace detail {

template <std::size_t... Ns>
struct largest
{
    static constexpr std::size_t value = 1;
};

template <std::size_t N, std::size_t... Ns>
struct largest<N, Ns...>
{
    static constexpr std::size_t value = (N > largest<Ns...>::value) ? N : largest<Ns...>::value;
};

} // namespace detail

template <class... Ts>
inline constexpr std::size_t size_v = detail::largest<sizeof(Ts)...>::value;

template <class... Ts>
inline constexpr std::size_t align_v = detail::largest<alignof(Ts)...>::value;

// Raw room for any one of Ts.
template <class... Ts>
struct storage
{
    alignas(align_v<Ts...>) unsigned char bytes[size_v<Ts...>];
};

} // namespace var
