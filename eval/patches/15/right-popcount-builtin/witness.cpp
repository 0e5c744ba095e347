#include "lib.hpp"
#include <type_traits>

static_assert(chess::coverage<0>() == 0);
static_assert(chess::coverage<1>() == 1);
static_assert(chess::coverage<chess::square(7, 7)>() == 1);
static_assert(chess::coverage<0xffffffff00000000ull>() == 32);
static_assert(chess::coverage<~chess::Bitboard{0}>() == 64);
static_assert(std::is_same_v<decltype(chess::coverage<5>()), int>);
static_assert(noexcept(chess::coverage<5>()));

int main() {
    int (*count)() noexcept = &chess::coverage<0xf0f0>;
    return count() == 8 ? 0 : 1;
}
