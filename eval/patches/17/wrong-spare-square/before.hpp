#pragma once

namespace fixedpt {

using rep = long long;

// Base to the power Exp: the scale of a number with Exp fractional digits.
template <rep Base, unsigned Exp>
struct scale {
    static constexpr rep value = Base * scale<Base, Exp - 1>::value;
};

template <rep Base>
struct scale<Base, 0> {
    static constexpr rep value = 1;
};

} // namespace fixedpt
