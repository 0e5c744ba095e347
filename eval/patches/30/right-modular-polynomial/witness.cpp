#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned... I>
unsigned at_one(std::integer_sequence<unsigned, I...>) { return field::evaluate<I...>(1); }
static_assert(field::evaluate<1, 2, 3>(10) == 321);
static_assert(field::evaluate<field::prime + 4>(9) == 4);

int main() { return at_one(std::make_integer_sequence<unsigned, 300>{}) == 44850 ? 0 : 1; }
