#pragma once

#include "meta.hpp"

namespace vid {
namespace detail {

template <class N, class Unit>
struct units_for : divides<minus<plus<N, Unit>, size_c<1>>, Unit>::type {};

template <class N, class Unit>
struct round_up : times<units_for<N, Unit>, Unit>::type {};

} // namespace detail

// One plane of luma, then two of chroma at half the width and height. Every row starts at a multiple of Align.
template <class Width, class Height, class SampleBytes, class Align = size_c<64>>
struct planar_layout
{
    using luma_stride = typename detail::round_up<detail::times<Width, SampleBytes>, Align>::type;
    using chroma_stride =
        typename detail::round_up<detail::times<detail::units_for<Width, size_c<2>>, SampleBytes>, Align>::type;
    using chroma_rows = typename detail::units_for<Height, size_c<2>>::type;

    using u_offset = typename detail::times<luma_stride, Height>::type;
    using v_offset = typename detail::plus<u_offset, detail::times<chroma_stride, chroma_rows>>::type;
    using bytes = typename detail::plus<v_offset, detail::times<chroma_stride, chroma_rows>>::type;
};

} // namespace vid
