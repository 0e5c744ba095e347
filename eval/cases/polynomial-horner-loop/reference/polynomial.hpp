#pragma once

#include "unrolled.hpp"

namespace alg {

template <class A, class B>
concept exactly = std::is_same_v<A, B>;

template <class T>
concept ring = std::is_trivially_destructible_v<T> && requires(T& a, const T& x, int c) {
    T{};
    { a * x } -> exactly<T>;
    { a * x + T(+c) } -> exactly<T>;
    { a = a * x + T(+c) } -> exactly<T&>;
};

// Coefficients from the highest power down.
template <int... Cs>
struct polynomial {
    static_assert(sizeof...(Cs) <= 64, "degree too high");

    template <std::size_t I>
    static constexpr int coefficient(index<I>) noexcept
    {
        constexpr int all[] = {Cs...};
        return all[I];
    }
};

template <ring T, int... Cs>
constexpr T evaluate(polynomial<Cs...>, [[maybe_unused]] const T& x) noexcept(std::is_arithmetic_v<T>)
{
    T sum{};
    (void(sum = sum * x + T(Cs)), ...);
    return sum;
}

} // namespace alg
