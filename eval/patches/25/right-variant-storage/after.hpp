#pragma once
#include <initializer_list>
#include <cstddef>

namespace var {
namespace detail {

constexpr std::size_t largest_of(std::initializer_list<std::size_t> ns) noexcept
{
    std::size_t best = 1;
    for (std::size_t n : ns)
        best = n > best ? n : best;
    return best;
}

template <std::size_t... Ns>
struct largest
{
    static constexpr std::size_t value = detail::largest_of({Ns...});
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
