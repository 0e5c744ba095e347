#include "lib.hpp"
#include <type_traits>

using bonds::Cents;
using bonds::present_value;

constexpr std::array<Cents, 0> none{};
constexpr std::array<Cents, 3> three{{7, 11, 21}};
static_assert(present_value(none, 500) == 0);
static_assert(present_value(three, 0) == 39);
static_assert(present_value(three, 10000) == 8);  // rounds in every period
static_assert(present_value<2>(three, 10000) == 10);
static_assert(present_value<3>(three, 100) == 0);
static_assert(present_value<99>(three, 100) == 0);
static_assert(present_value(std::array<Cents, 1>{{-7}}, 10000) == -3);
static_assert(noexcept(present_value(three, 0)));
static_assert(std::is_same_v<decltype(present_value(none, 0)), Cents>);

int main() {
  std::array<Cents, 360> mortgage{};
  mortgage.fill(500);
  mortgage.back() += 100000;
  return present_value(mortgage, 50) == 100000 ? 0 : 1;
}
