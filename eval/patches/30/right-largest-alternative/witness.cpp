#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
constexpr std::size_t size(std::index_sequence<I...>) { return msg::largest<char[I + 1]...>::value; }
static_assert(msg::largest<>::value == 1);
static_assert(msg::largest<char, double&, short>::value == sizeof(double));
static_assert(size(std::make_index_sequence<300>{}) == 300);

int main() {}
