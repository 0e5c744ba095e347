#include "lib.hpp"
#include <utility>

template <unsigned... W>
unsigned total(std::integer_sequence<unsigned, W...>) {
    const unsigned sizes[] = {swizzle::identity_t<W>::size()...};
    unsigned sum = 0;
    for (unsigned s : sizes) sum += s;
    return sum;
}

int main() { return total(std::make_integer_sequence<unsigned, 80>{}) == 3160 ? 0 : 1; }
