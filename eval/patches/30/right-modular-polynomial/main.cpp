#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned K, unsigned... I>
unsigned at_one(std::integer_sequence<unsigned, I...>) { return field::evaluate<(I + K)...>(1); }

int main() {
    std::make_integer_sequence<unsigned, 120> s;
    return at_one<0>(s) == 7140 && at_one<1>(s) == 7260 && at_one<2>(s) == 7380 ? 0 : 1;
}
