#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace lin {

template <std::size_t I>
using index = std::integral_constant<std::size_t, I>;

namespace detail {

template <class Body, std::size_t... Is>
constexpr void unroll_over([[maybe_unused]] Body& body, std::index_sequence<Is...>)
{
    (static_cast<void>(body(index<Is>{})), ...);
}

} // namespace detail

template <std::size_t Count, class Body>
constexpr void unroll(Body&& body)
{
    detail::unroll_over(body, std::make_index_sequence<Count>{});
}

} // namespace lin
