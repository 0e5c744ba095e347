#include "lib.hpp"
#include <type_traits>
using namespace units;
static_assert(std::is_same_v<power<Dim<>, 5>::type, Dim<>>);
static_assert(std::is_same_v<power<Dim<3>, 1>::type, Dim<3>>);
static_assert(std::is_same_v<power<Dim<1, -2, 0>, 0>::type, Dim<0, 0, 0>>);
static_assert(std::is_same_v<power<Dim<1, -2, 0>, 3>::type, Dim<3, -6, 0>>);
static_assert(std::is_same_v<inverse_t<Dim<2147483647, -1>>, Dim<-2147483647, 1>>);
template <class D, class = void>
constexpr bool has_power = false;
template <class D>
constexpr bool has_power<D, std::void_t<typename power<D, 2>::type>> = true;
static_assert(has_power<Dim<1>> && !has_power<int> && !has_power<const Dim<1>>);
int main() { return 0; }
