#pragma once
#include <cstddef>
#include <initializer_list>

namespace rpc {

template <class... Fields>
struct message {};

// Bytes that a T takes on the wire.
template <class T>
struct wire_size
{
    static constexpr std::size_t value = sizeof(T);
};

namespace detail {
constexpr std::size_t total(std::initializer_list<std::size_t> sizes)
{
    std::size_t sum = 0;
    for (std::size_t s : sizes)
        sum += s;
    return sum;
}
} // namespace detail

template <>
struct wire_size<message<>>
{
    static constexpr std::size_t value = 0;
};

template <class F, class... Fs>
struct wire_size<message<F, Fs...>>
{
    static constexpr std::size_t value = detail::total({wire_size<F>::value, sizeof(Fs)...});
};

} // namespace rpc
