#pragma once
#include <cstddef>
#include <initializer_list>

namespace sum {
namespace detail {

constexpr std::size_t largest(std::initializer_list<std::size_t> values) {
    std::size_t best = 0;
    for (std::size_t v : values)
        if (v > best) best = v;
    return best;
}

template <class... Ts>
struct extent {
    static constexpr std::size_t size = detail::largest({std::size_t{1}, sizeof(Ts)...});
    static constexpr std::size_t align = detail::largest({std::size_t{1}, alignof(Ts)...});
};

}  // namespace detail

// Raw room for any one of the alternatives of a variant.
template <class... Ts>
struct storage {
    static constexpr std::size_t size = detail::extent<Ts...>::size;
    static constexpr std::size_t align = detail::extent<Ts...>::align;
    alignas(align) unsigned char bytes[size];
};

}  // namespace sum
