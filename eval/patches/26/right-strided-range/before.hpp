#pragma once
#include <cstddef>

namespace seq {

template <std::size_t... Is>
struct indices {};

namespace detail {
template <std::size_t Next, std::size_t Count, std::size_t Step, std::size_t... Is>
struct build { using type = typename build<Next + Step, Count - 1, Step, Is..., Next>::type; };

template <std::size_t Next, std::size_t Step, std::size_t... Is>
struct build<Next, 0, Step, Is...> { using type = indices<Is...>; };
} // namespace detail

// First, First + Step, ...: Count indices in all.
template <std::size_t First, std::size_t Count, std::size_t Step = 1>
using strided = typename detail::build<First, Count, Step>::type;

} // namespace seq
