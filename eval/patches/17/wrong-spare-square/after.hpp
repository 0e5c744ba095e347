#pragma once

namespace fixedpt {

using rep = long long;

// Base to the power Exp: the scale of a number with Exp fractional digits.
namespace detail {
constexpr rep power(rep base, unsigned exp) {
    rep result = 1;
    for (; exp != 0; exp >>= 1) {
        if (exp & 1u) result *= base;
        base *= base;
    }
    return result;
}
} // namespace detail

template <rep Base, unsigned Exp>
struct scale {
    static constexpr rep value = detail::power(Base, Exp);
};

} // namespace fixedpt
