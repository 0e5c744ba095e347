#pragma once

#include <cstddef>
#include <initializer_list>

namespace rpc {

namespace detail {
constexpr std::size_t total(std::initializer_list<std::size_t> sizes) noexcept {
    std::size_t sum = 0;
    for (std::size_t s : sizes) sum += s;
    return sum;
}
} // namespace detail

// Bytes that the arguments take in a request. Specialise for a type with its own encoding.
template <class... Ts>
struct wire_size {
    static constexpr std::size_t value = 0;
};

template <class T>
struct wire_size<T> {
    static constexpr std::size_t value = sizeof(T);
};

template <class A, class B, class... Rest>
struct wire_size<A, B, Rest...> {
    static constexpr std::size_t value = detail::total({sizeof(A), sizeof(B), sizeof(Rest)...});
};

} // namespace rpc
