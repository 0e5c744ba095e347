#include "lib.hpp"
#include <utility>

template <int L, int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
  return units::addable<units::dimension<L, 0, I * 0>...>::value &&
         !units::addable<units::dimension<L, 0, I / 59>...>::value;
}
template <int... L>
constexpr bool all(std::integer_sequence<int, L...>) {
  return (check<L>(std::make_integer_sequence<int, 60>{}) && ...);
}

int main() { return all(std::make_integer_sequence<int, 16>{}) ? 0 : 1; }
