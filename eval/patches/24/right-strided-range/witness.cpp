// Empty ranges, zero steps, wrapping steps and the longest range.
#include "lib.hpp"

static_assert(std::is_same_v<lanes::strided<5, 2, 0>, lanes::indices<>>);
static_assert(std::is_same_v<lanes::strided<5, 0, 2>, lanes::indices<5, 5>>);
static_assert(std::is_same_v<lanes::strided<2, static_cast<std::size_t>(-1), 3>, lanes::indices<2, 1, 0>>);
template <std::size_t... I> constexpr std::size_t size(lanes::indices<I...>) { return sizeof...(I); }
int main() { return size(lanes::strided<0, 1, 255>{}) == 255 ? 0 : 1; }
