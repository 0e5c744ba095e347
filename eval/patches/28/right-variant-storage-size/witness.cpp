#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(poly::largest_size<char>::value == 1);
static_assert(poly::largest_size<char, double&, int>::value == 8);
static_assert(poly::largest_size<char[9], double, char[9]>::value == 9);
template <std::size_t... I>
std::size_t big(std::index_sequence<I...>) { return poly::largest_size<char[I + 1]...>::value; }
int main() { return big(std::make_index_sequence<300>{}) != 300; }
