// Fault: the fold exceeds clang's limit of 256 elements, so a 17 x 17 box stencil no longer compiles.
#include "lib.hpp"
#include <utility>
using namespace lattice;

template <int... I> constexpr long box(std::integer_sequence<int, I...>) {
    return Stencil<Tap<I % 17 - 8, I / 17 - 8, 1>...>::norm;
}

int main() { return box(std::make_integer_sequence<int, 17 * 17>{}) == 289 ? 0 : 1; }
