// Edges: no attributes, padding, over-aligned, const and array types, a long layout.
#include "lib.hpp"
#include <utility>

using prism::attribute;
using prism::vertex_layout;

struct alignas(16) simd4 { float v[4]; };

static_assert(vertex_layout<>::stride == 0 && vertex_layout<>::count == 0);
static_assert(vertex_layout<char>::stride == 4 && vertex_layout<char>::offset<0>() == 0);

using mixed = vertex_layout<attribute<char, 3>, const float, simd4, short[3], char>;
static_assert(mixed::offset<1>() == 4);
static_assert(mixed::offset<2>() == 16);
static_assert(mixed::offset<3>() == 32);
static_assert(mixed::offset<4>() == 38);
static_assert(mixed::stride == 40);

template <std::size_t... I>
vertex_layout<attribute<short, 1 + I % 2>...> wide(std::index_sequence<I...>);
using big = decltype(wide(std::make_index_sequence<300>{}));
static_assert(big::stride == 900 && big::offset<299>() == 896);

int main() { return 0; }
