#pragma once
#include <cstddef>
#include <type_traits>

namespace msg {

template <class... Fields>
struct record {};

// Bytes on the wire. Specialise it for types that are not sent as they lie in memory.
template <class T>
struct wire_size
{
    static constexpr std::size_t value = sizeof(T);
};

template <class T, std::size_t N>
struct wire_size<T[N]>
{
    static constexpr std::size_t value = N * wire_size<T>::value;
};

namespace detail {

template <class... Fs>
struct total
{
    static constexpr std::size_t value = 0;
};

template <class F, class... Fs>
struct total<F, Fs...>
{
    using plain = std::remove_cv_t<F>;
    static constexpr std::size_t value = wire_size<plain>::value + total<Fs...>::value;
};

} // namespace detail

template <class... Fields>
struct wire_size<record<Fields...>>
{
    static constexpr std::size_t value = detail::total<Fields...>::value;
};

template <class T>
inline constexpr std::size_t wire_size_v = wire_size<T>::value;

} // namespace msg
