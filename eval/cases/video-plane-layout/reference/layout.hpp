#pragma once

#include "meta.hpp"

namespace vid {
namespace detail {

template <class N, class Unit>
struct units_for : size_c<(size_c<N::value + Unit::value>::value - 1) / Unit::value> {};

template <class N, class Unit>
struct round_up : size_c<units_for<N, Unit>::value * Unit::value> {};

} // namespace detail

// One plane of luma, then two of chroma at half the width and height. Every row starts at a multiple of Align.
template <class Width, class Height, class SampleBytes, class Align = size_c<64>>
struct planar_layout
{
    using luma_stride = typename detail::round_up<size_c<Width::value * SampleBytes::value>, Align>::type;
    using chroma_stride =
        typename detail::round_up<size_c<detail::units_for<Width, size_c<2>>::value * SampleBytes::value>, Align>::type;
    using chroma_rows = typename detail::units_for<Height, size_c<2>>::type;

    using u_offset = size_c<luma_stride::value * Height::value>;
    using v_offset = size_c<u_offset::value + chroma_stride::value * chroma_rows::value>;
    using bytes = size_c<v_offset::value + chroma_stride::value * chroma_rows::value>;
};

} // namespace vid
