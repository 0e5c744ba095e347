#pragma once
#include <cstddef>
#include <utility>

namespace nd {

template <std::size_t... Ns>
struct dims {};

namespace detail {

template <class Shape>
struct strides;

template <std::size_t N, class D>
struct prepend;

template <std::size_t N, std::size_t... Ns>
struct prepend<N, dims<Ns...>>
{
    using type = dims<N, Ns...>;
};

template <>
struct strides<dims<>>
{
    static constexpr std::size_t volume = 1;
    using type = dims<>;
};

template <std::size_t E, std::size_t... Es>
struct strides<dims<E, Es...>>
{
    using inner = strides<dims<Es...>>;
    static constexpr std::size_t volume = E * inner::volume;
    using type = typename prepend<inner::volume, typename inner::type>::type;
};

} // namespace detail

// Row-major strides, in elements.
template <class Shape>
using strides_t = typename detail::strides<Shape>::type;

template <class Shape>
inline constexpr std::size_t volume_v = detail::strides<Shape>::volume;

} // namespace nd
