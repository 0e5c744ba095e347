#include "lib.hpp"
#include <utility>

template <int N> struct NotQuantity {
    static constexpr bool Check(const checkout::Order& o) { return o.quantity != N; }
};

template <int Base, int... I>
bool Shop(std::integer_sequence<int, I...>) {
    return checkout::Accepts<NotQuantity<Base + I>...>({1000, 5}) &&
           !checkout::Accepts<NotQuantity<Base + I>...>({Base + 3, 5});
}
template <int... B>
bool All(std::integer_sequence<int, B...>) { return (Shop<B>(std::make_integer_sequence<int, 40>{}) && ...); }

int main() { return All(std::make_integer_sequence<int, 30>{}) ? 0 : 1; }
