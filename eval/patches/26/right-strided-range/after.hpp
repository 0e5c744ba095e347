#pragma once
#include <cstddef>
#include <utility>

namespace seq {

template <std::size_t... Is>
struct indices {};

namespace detail {
template <std::size_t First, std::size_t Step, class Seq>
struct scale;

template <std::size_t First, std::size_t Step, std::size_t... Is>
struct scale<First, Step, std::index_sequence<Is...>> { using type = indices<(First + Is * Step)...>; };
} // namespace detail

// First, First + Step, ...: Count indices in all.
template <std::size_t First, std::size_t Count, std::size_t Step = 1>
using strided = typename detail::scale<First, Step, std::make_index_sequence<Count>>::type;

} // namespace seq
