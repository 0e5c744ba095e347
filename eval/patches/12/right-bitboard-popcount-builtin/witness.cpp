#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(chess::squares<0>() == 0);
static_assert(chess::squares<1>() == 1);
static_assert(chess::squares<(1ull << 63)>() == 1);
static_assert(chess::squares<~0ull>() == 64);
static_assert(chess::mobility<chess::file_a, chess::rank_1>() == 7);
static_assert(std::is_same_v<decltype(chess::squares<5>()), int>);
int main() { return 0; }
