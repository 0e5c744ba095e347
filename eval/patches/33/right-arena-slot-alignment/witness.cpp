#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    return arena::slot_alignment<char[I + 1]..., double> == alignof(double);
}
struct alignas(128) Line {};
static_assert(arena::slot_alignment<> == 1);
static_assert(arena::slot_alignment<char, Line&, int[]> == 128);

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
