#pragma once
#include <cstddef>
#include <utility>

namespace fuse {

// A node of an expression tree: an operation and the types of its operands.
template <class Op, class... Children>
struct Expr {
    static constexpr std::size_t arity = sizeof...(Children);
};

namespace detail {
template <std::size_t I, class T> struct leaf {};

template <class Seq, class... Ts> struct leaves;
template <std::size_t... I, class... Ts>
struct leaves<std::index_sequence<I...>, Ts...> : leaf<I, Ts>... {};

template <std::size_t I, class T> T pick(const leaf<I, T>*);

template <std::size_t I, class... Ts>
struct at {
    using all = leaves<std::make_index_sequence<sizeof...(Ts)>, Ts...>;
    using type = decltype(detail::pick<I>(static_cast<all*>(nullptr)));
};
} // namespace detail

template <std::size_t I, class E> struct child;

template <std::size_t I, class Op, class... Children>
struct child<I, Expr<Op, Children...>> {
    static_assert(I < sizeof...(Children), "no such operand");
    using type = typename detail::at<I, Children...>::type;
};

template <std::size_t I, class E>
using child_t = typename child<I, E>::type;

} // namespace fuse
