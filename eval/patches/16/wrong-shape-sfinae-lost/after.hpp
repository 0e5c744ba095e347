#pragma once
#include <cstddef>
#include <type_traits>

namespace simd {

template <class Element, std::size_t Lanes>
struct vec {
    Element lane[Lanes];
};

// Has a member `type` when all the operands have the same type.
template <class... Operands>
struct uniform {};

template <class T, class... Rest>
struct uniform<T, Rest...> {
    using type = std::enable_if_t<(std::is_same_v<T, Rest> && ...), T>;
};

template <class... Operands>
using uniform_t = typename uniform<Operands...>::type;

} // namespace simd
