#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using arena::bytes_for;
using arena::end_offset;
struct alignas(64) Line { char c; };
struct Empty {};
template <std::size_t> struct Byte { char c; };
static_assert(bytes_for<> == 0);
static_assert(end_offset<13>::value == 13);
static_assert(end_offset<~std::size_t{0}>::value == ~std::size_t{0});
static_assert(bytes_for<char, Line> == 128);
static_assert(bytes_for<Line, char> == 65);
static_assert(bytes_for<Empty, const char[3]> == 4);
static_assert(end_offset<1, Line&>::value == 128);
static_assert(std::is_same_v<decltype(end_offset<0, int>::value), const std::size_t>);

template <std::size_t... I>
constexpr std::size_t large(std::index_sequence<I...>) { return bytes_for<Byte<I>...>; }

int main() { return large(std::make_index_sequence<280>{}) == 280 ? 0 : 1; }
