#include "lib.hpp"
#include <utility>

template <int SizeClass> struct page;

template <int... Cs>
unsigned in_use(std::uint64_t bitmap, std::integer_sequence<int, Cs...>) {
    return (slab::taken<page<Cs>, 64 - Cs>(bitmap) + ...);
}

int main() { return in_use(0xF0F0, std::make_integer_sequence<int, 12>{}) == 96 ? 0 : 1; }
