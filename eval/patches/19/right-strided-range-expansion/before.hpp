#pragma once
#include <cstddef>
#include <utility>

namespace tiling {

template <std::size_t... Values>
struct offsets {
    static constexpr std::size_t count = sizeof...(Values);
};

namespace detail {

template <class Offsets, std::size_t Value>
struct append;

template <std::size_t... Values, std::size_t Value>
struct append<offsets<Values...>, Value> {
    using type = offsets<Values..., Value>;
};

} // namespace detail

// offsets<Start, Start + Stride, ...>, with Count values.
template <std::size_t Start, std::size_t Stride, std::size_t Count>
struct strided {
    using type = typename detail::append<typename strided<Start, Stride, Count - 1>::type,
                                         Start + Stride * (Count - 1)>::type;
};

template <std::size_t Start, std::size_t Stride>
struct strided<Start, Stride, 0> {
    using type = offsets<>;
};

template <std::size_t Start, std::size_t Stride, std::size_t Count>
using strided_t = typename strided<Start, Stride, Count>::type;

} // namespace tiling
