#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace store {

namespace detail {
struct need { std::size_t size, align; };

constexpr need greatest(std::initializer_list<need> needs)
{
    need best{1, 1};
    for (const need& n : needs)
        if (n.size > best.size || (n.size == best.size && n.align > best.align))
            best = n;
    return best;
}
} // namespace detail

// Size and alignment of a buffer that can hold any one of Ts.
template <class... Ts>
struct footprint
{
    static constexpr std::size_t size = detail::greatest({detail::need{sizeof(Ts), alignof(Ts)}...}).size;
    static constexpr std::size_t align = detail::greatest({detail::need{sizeof(Ts), alignof(Ts)}...}).align;
};

template <class... Ts>
struct buffer
{
    alignas(footprint<Ts...>::align) unsigned char bytes[footprint<Ts...>::size];
};

} // namespace store
