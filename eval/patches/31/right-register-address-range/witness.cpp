#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<mmio::bank_t<8, 4, 0>, mmio::bank<>>);
static_assert(std::is_same_v<mmio::bank_t<8, 0, 2>, mmio::bank<8, 8>>);
static_assert(std::is_same_v<mmio::bank_t<0xFFFFFFFCu, 4, 3>, mmio::bank<0xFFFFFFFCu, 0, 4>>);
static_assert(mmio::bank_t<0, 1, 300>::size == 300);
int main() {}
