#pragma once
#include <cstddef>
#include <utility>

namespace nd {

template <std::size_t... Ns>
struct dims {};

namespace detail {

template <class Shape>
struct strides;

template <std::size_t N>
struct steps
{
    std::size_t at[N + 1];
};

// at[0] is the volume, and at[i + 1] the stride of axis i.
template <std::size_t... Es>
constexpr steps<sizeof...(Es)> make_steps() noexcept
{
    const std::size_t extents[] = {Es..., 1};
    steps<sizeof...(Es)> s{};
    s.at[0] = 1;
    for (std::size_t e : extents)
        s.at[0] *= e;
    for (std::size_t i = 0; i != sizeof...(Es); ++i)
        s.at[i + 1] = extents[i] != 0 ? s.at[i] / extents[i] : 0;
    return s;
}

template <class Is, std::size_t... Es>
struct spread;

template <std::size_t... I, std::size_t... Es>
struct spread<std::index_sequence<I...>, Es...>
{
    static constexpr steps<sizeof...(Es)> all = detail::make_steps<Es...>();
    static constexpr std::size_t volume = all.at[0];
    using type = dims<all.at[I + 1]...>;
};

template <std::size_t... Es>
struct strides<dims<Es...>> : spread<std::make_index_sequence<sizeof...(Es)>, Es...> {};

} // namespace detail

// Row-major strides, in elements.
template <class Shape>
using strides_t = typename detail::strides<Shape>::type;

template <class Shape>
inline constexpr std::size_t volume_v = detail::strides<Shape>::volume;

} // namespace nd
