#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lanes {

template <std::size_t... Is> struct indices {};

namespace detail {
template <std::size_t Start, std::size_t Step, class Seq> struct scale;
template <std::size_t Start, std::size_t Step, std::size_t... I>
struct scale<Start, Step, std::index_sequence<I...>> { using type = indices<(Start + Step * I)...>; };
template <std::size_t Start, std::size_t Step, std::size_t Count>
struct build { using type = typename scale<Start, Step, std::make_index_sequence<Count>>::type; };
}  // namespace detail

// Start, Start + Step, ... with Count elements; the arithmetic wraps.
template <std::size_t Start, std::size_t Step, unsigned char Count>
using strided = typename detail::build<Start, Step, Count>::type;

}  // namespace lanes
