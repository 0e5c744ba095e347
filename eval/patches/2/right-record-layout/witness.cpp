// Edges: no columns, padding, arrays, over-alignment, specialised storage, 300 columns.
#include "lib.hpp"
#include <utility>

struct decimal;
struct computed;
struct alignas(32) embedding { float v[8]; };
namespace pagestore {
template <> struct storage<decimal> { static constexpr int size = 9, align = 1; };
template <> struct storage<computed> { enum { size = 0, align = 4 }; };
}

template <std::size_t Used, std::size_t Align, std::size_t Stride, class... C>
constexpr bool is = pagestore::record_layout<C...>::used == Used && pagestore::record_layout<C...>::alignment == Align &&
                    pagestore::record_layout<C...>::stride == Stride;

static_assert(is<0, 1, 0>);
static_assert(is<1, 1, 1, char>);
static_assert(is<17, 8, 24, char, double, char>);
static_assert(is<8, 4, 8, char[3], const int>);
static_assert(is<65, 32, 96, bool, embedding, bool>);
static_assert(is<12, 4, 12, decimal, computed>);

template <int> struct small { short v; };
template <int... I>
constexpr bool wide(std::integer_sequence<int, I...>) { return is<602, 2, 602, char, small<I>...>; }
static_assert(wide(std::make_integer_sequence<int, 300>{}));

int main() { return 0; }
