// Mismatched systems fail softly; 0 and 300 base dimensions work.
#include "lib.hpp"

using units::dim;
template <class A, class B, class = void> constexpr bool ok = false;
template <class A, class B> constexpr bool ok<A, B, std::void_t<units::product_t<A, B>>> = true;
static_assert(ok<dim<>, dim<>> && !ok<dim<1>, dim<1, 2>> && !ok<int, dim<1>>);
static_assert(std::is_same_v<units::product_t<dim<1, -2>, dim<0, 1>>, dim<1, -1>>);
template <int... I>
constexpr bool many(std::integer_sequence<int, I...>) { return std::is_same_v<units::product_t<dim<I...>, dim<I...>>, dim<(2 * I)...>>; }
int main() { return many(std::make_integer_sequence<int, 300>{}) ? 0 : 1; }
