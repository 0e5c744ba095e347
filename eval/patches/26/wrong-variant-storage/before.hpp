#pragma once
#include <cstddef>
#include <type_traits>

namespace store {

// Size and alignment of a buffer that can hold any one of Ts.
template <class... Ts>
struct footprint
{
    static constexpr std::size_t size = 1;
    static constexpr std::size_t align = 1;
};

template <class T, class... Ts>
struct footprint<T, Ts...>
{
    static constexpr std::size_t size = sizeof(T) > footprint<Ts...>::size ? sizeof(T) : footprint<Ts...>::size;
    static constexpr std::size_t align = alignof(T) > footprint<Ts...>::align ? alignof(T) : footprint<Ts...>::align;
};

template <class... Ts>
struct buffer
{
    alignas(footprint<Ts...>::align) unsigned char bytes[footprint<Ts...>::size];
};

} // namespace store
