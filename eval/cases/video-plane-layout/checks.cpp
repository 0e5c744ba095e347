#include "layout.hpp"

using vid::size_c;

template <std::size_t W, std::size_t H, std::size_t Bytes, std::size_t Align = 64>
using layout = vid::planar_layout<size_c<W>, size_c<H>, size_c<Bytes>, size_c<Align>>;
template <class T, std::size_t N>
constexpr bool is = std::is_same_v<T, size_c<N>>;

using odd = layout<129, 5, 1>;
static_assert(is<odd::luma_stride, 192> && is<odd::chroma_stride, 128> && is<odd::chroma_rows, 3>);
static_assert(is<odd::u_offset, 960> && is<odd::v_offset, 1344> && is<odd::bytes, 1728>);

using packed_in_threes = layout<7, 2, 2, 3>;
static_assert(is<packed_in_threes::luma_stride, 15> && is<packed_in_threes::chroma_stride, 9>);
static_assert(is<layout<3, 1, 2, 1>::chroma_stride, 4> && is<layout<3, 1, 2, 1>::bytes, 14>);
static_assert(is<layout<0, 0, 1>::luma_stride, 0> && is<layout<0, 0, 1>::bytes, 0>);
static_assert(is<layout<2, 0, 1>::chroma_rows, 0>);
static_assert(is<layout<65536, 65536, 2>::bytes, 12884901888>);

using from_ints = vid::planar_layout<std::integral_constant<int, 6>, std::integral_constant<int, 4>, size_c<1>>;
static_assert(is<from_ints::chroma_rows, 2> && is<from_ints::bytes, 512>);

#ifdef MUST_FAIL_NO_ALIGNMENT
layout<8, 8, 1, 0>::bytes a;
#endif
