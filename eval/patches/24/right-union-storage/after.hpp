#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>
#include <utility>

namespace box {

namespace detail {
constexpr std::size_t largest_of(std::initializer_list<std::size_t> ns) {
    std::size_t best = 1;
    for (std::size_t n : ns)
        if (n > best) best = n;
    return best;
}
template <std::size_t... Ns>
struct largest { static constexpr std::size_t value = detail::largest_of({Ns...}); };
}  // namespace detail

// Raw bytes that can hold any one of Ts.
template <class... Ts>
struct storage {
    static constexpr std::size_t size = detail::largest<sizeof(Ts)...>::value;
    static constexpr std::size_t align = detail::largest<alignof(Ts)...>::value;
    alignas(align) unsigned char bytes[size];
};

}  // namespace box
