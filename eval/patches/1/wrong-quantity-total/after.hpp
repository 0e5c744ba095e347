#pragma once

namespace si {

struct metre {};
struct second {};
struct kilogram {};

template <class Unit, class Rep>
struct quantity {
    Rep count;
};

template <class Unit, class A, class B>
constexpr auto operator+(quantity<Unit, A> a, quantity<Unit, B> b) {
    return quantity<Unit, decltype(a.count + b.count)>{a.count + b.count};
}

// Adds quantities of one unit, from left to right.
template <class Unit, class Rep>
constexpr auto total(quantity<Unit, Rep> only) {
    return only;
}

template <class Unit, class A, class B, class... Reps>
constexpr auto total(quantity<Unit, A> a, quantity<Unit, B> b, quantity<Unit, Reps>... rest) {
    auto sum = a + b;
    const int in_order[] = {0, (sum.count += rest.count, 0)...};
    static_cast<void>(in_order);
    return sum;
}

}  // namespace si
