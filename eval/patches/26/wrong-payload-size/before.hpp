#pragma once
#include <cstddef>

namespace rpc {

template <class... Fields>
struct message {};

// Bytes that a T takes on the wire.
template <class T>
struct wire_size
{
    static constexpr std::size_t value = sizeof(T);
};

template <>
struct wire_size<message<>>
{
    static constexpr std::size_t value = 0;
};

template <class F, class... Fs>
struct wire_size<message<F, Fs...>>
{
    static constexpr std::size_t value = wire_size<F>::value + wire_size<message<Fs...>>::value;
};

} // namespace rpc
