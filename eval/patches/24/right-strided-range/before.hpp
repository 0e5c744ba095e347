#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lanes {

template <std::size_t... Is> struct indices {};

namespace detail {
template <std::size_t Next, std::size_t Step, std::size_t Left, std::size_t... Done>
struct build { using type = typename build<Next + Step, Step, Left - 1, Done..., Next>::type; };
template <std::size_t Next, std::size_t Step, std::size_t... Done>
struct build<Next, Step, 0, Done...> { using type = indices<Done...>; };
}  // namespace detail

// Start, Start + Step, ... with Count elements; the arithmetic wraps.
template <std::size_t Start, std::size_t Step, unsigned char Count>
using strided = typename detail::build<Start, Step, Count>::type;

}  // namespace lanes
