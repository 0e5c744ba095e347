// Edges: no parts, padding, over-alignment, arrays, const, empty classes, huge parts, 400 parts.
#include "lib.hpp"
#include <type_traits>
#include <utility>

using coalloc::block_align_v;
using coalloc::block_size_v;

struct alignas(64) line { char c; };
struct empty {};
template <std::size_t> struct word { short s; };

static_assert(block_size_v<> == 0 && block_align_v<> == 1);
static_assert(block_size_v<char> == 1 && block_align_v<char> == 1);
static_assert(block_size_v<char, double, char> == 24 && block_size_v<double, char, char> == 16);
static_assert(block_size_v<char, line, char> == 192 && block_align_v<char, line, char> == 64);
static_assert(block_size_v<char[3], const int[2]> == 12);
static_assert(block_size_v<empty, empty> == 2);
static_assert(block_size_v<char[1ull << 32], int> == (1ull << 32) + 4);
static_assert(std::is_same_v<decltype(block_size_v<int>), const std::size_t>);

template <std::size_t... I>
constexpr std::size_t many(std::index_sequence<I...>) { return block_size_v<word<I>...>; }
static_assert(many(std::make_index_sequence<400>{}) == 800);

int main() { return 0; }
