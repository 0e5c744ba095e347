#pragma once
#include <cstddef>
#include <utility>

namespace einsum {

// The element types of the tensors that take part in one contraction.
template <class... Elements>
struct operands {
    static constexpr std::size_t count = sizeof...(Elements);
};

namespace detail {
template <std::size_t I, class E> struct leaf {};
template <class Seq, class... Es> struct leaves;
template <std::size_t... Is, class... Es>
struct leaves<std::index_sequence<Is...>, Es...> : leaf<Is, Es>... {};

template <std::size_t I, class E>
E pick(const leaf<I, E>*);
} // namespace detail

template <std::size_t I, class Operands> struct element;
template <std::size_t I, class... Es>
struct element<I, operands<Es...>> {
    static_assert(I < sizeof...(Es), "no such operand");
    using type = decltype(detail::pick<I>(
        static_cast<detail::leaves<std::make_index_sequence<sizeof...(Es)>, Es...>*>(nullptr)));
};

template <std::size_t I, class Operands>
using element_t = typename element<I, Operands>::type;

template <std::size_t I, class Operands>
struct operand_descriptor {
    element_t<I, Operands>* data;
    std::size_t length;
};

} // namespace einsum
