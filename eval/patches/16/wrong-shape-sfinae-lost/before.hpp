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

template <class T>
struct uniform<T> { using type = T; };

template <class T, class... Rest>
struct uniform<T, T, Rest...> : uniform<T, Rest...> {};

template <class... Operands>
using uniform_t = typename uniform<Operands...>::type;

} // namespace simd
