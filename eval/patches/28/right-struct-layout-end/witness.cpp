#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(abi_layout::layout_end<char>(3) == 4);
static_assert(abi_layout::layout_end<char, double, short>(0) == 18);
static_assert(abi_layout::layout_end<char, const int&>(0) == 8);
template <std::size_t... I>
constexpr std::size_t big(std::index_sequence<I...>) { return abi_layout::layout_end<char[I + 1]...>(0); }
int main() { return big(std::make_index_sequence<300>{}) != 45150; }
