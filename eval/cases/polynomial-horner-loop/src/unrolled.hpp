#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace alg {

template <std::size_t I>
using index = std::integral_constant<std::size_t, I>;

template <std::size_t N, class Body>
constexpr void unrolled(Body&& body)
{
    [&]<std::size_t... Is>(std::index_sequence<Is...>) {
        (void(body(index<Is>{})), ...);
    }(std::make_index_sequence<N>{});
}

} // namespace alg
