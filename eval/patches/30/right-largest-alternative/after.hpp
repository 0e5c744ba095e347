#pragma once

#include <cstddef>
#include <initializer_list>

namespace msg {

namespace detail {
constexpr std::size_t greatest(std::initializer_list<std::size_t> sizes) {
    std::size_t best = 1;
    for (std::size_t s : sizes)
        if (s > best) best = s;
    return best;
}
}  // namespace detail

// The size of a buffer that can hold any one of the types.
template <class... Ts>
struct largest {
    static constexpr std::size_t value = 1;
};

template <class T, class... Ts>
struct largest<T, Ts...> {
    static constexpr std::size_t value = detail::greatest({sizeof(T), sizeof(Ts)...});
};

template <class... Ts>
struct mailbox {
    alignas(std::max_align_t) unsigned char bytes[largest<Ts...>::value];
    int kind = -1;
};

}  // namespace msg
