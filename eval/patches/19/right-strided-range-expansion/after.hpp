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

template <std::size_t Start, std::size_t Stride, class Indices>
struct scale;

template <std::size_t Start, std::size_t Stride, std::size_t... Is>
struct scale<Start, Stride, std::index_sequence<Is...>> {
    using type = offsets<(Start + Stride * Is)...>;
};

} // namespace detail

// offsets<Start, Start + Stride, ...>, with Count values.
template <std::size_t Start, std::size_t Stride, std::size_t Count>
struct strided {
    using type = typename detail::scale<Start, Stride, std::make_index_sequence<Count>>::type;
};

template <std::size_t Start, std::size_t Stride>
struct strided<Start, Stride, 0> {
    using type = offsets<>;
};

template <std::size_t Start, std::size_t Stride, std::size_t Count>
using strided_t = typename strided<Start, Stride, Count>::type;

} // namespace tiling
