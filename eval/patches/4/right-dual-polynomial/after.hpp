#pragma once
#include <cstddef>
#include <type_traits>

namespace tangent {

// A value with its derivatives in K directions.
template <std::size_t K>
struct Dual {
    double value;
    double d[K];
};

namespace detail {
template <std::size_t K>
constexpr Dual<K> mul_add(const Dual<K>& a, const Dual<K>& x, double c) {
    Dual<K> r{a.value * x.value + c, {}};
    for (std::size_t k = 0; k < K; ++k) r.d[k] = a.d[k] * x.value + a.value * x.d[k];
    return r;
}

template <std::size_t K, class... Higher>
constexpr Dual<K> horner(const Dual<K>& x, double c, Higher... higher) {
    const double all[] = {c, higher...};
    Dual<K> acc{all[sizeof...(Higher)], {}};
    for (std::size_t i = sizeof...(Higher); i > 0; --i) acc = detail::mul_add(acc, x, all[i - 1]);
    return acc;
}
} // namespace detail

// c0 + c1 x + c2 x^2 + ..., by Horner's scheme in double precision.
template <std::size_t K, class C0, class... Cs>
constexpr Dual<K> polyval(const Dual<K>& x, C0 c0, Cs... cs) {
    static_assert(std::is_arithmetic<C0>::value, "coefficients are plain numbers");
    return detail::horner(x, static_cast<double>(c0), static_cast<double>(cs)...);
}

} // namespace tangent
