#pragma once
#include <cstddef>

namespace rpc {

template <class... Args>
struct signature {
    static constexpr std::size_t arity = sizeof...(Args);
};

template <std::size_t I, class Signature>
struct argument {};

template <class A, class... Rest>
struct argument<0, signature<A, Rest...>> { using type = A; };

template <std::size_t I, class A, class... Rest>
struct argument<I, signature<A, Rest...>> : argument<I - 1, signature<Rest...>> {};

template <std::size_t I, class Signature>
using argument_t = typename argument<I, Signature>::type;

} // namespace rpc
