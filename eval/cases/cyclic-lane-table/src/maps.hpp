#pragma once

#include "lane_table.hpp"

namespace wave {

template <int By, int Width = 64>
struct rotate
{
    WV_FN constexpr int operator()(int lane) const { return (lane + By) % Width; }
};

template <int Mask>
struct butterfly
{
    WV_FN constexpr int operator()(int lane) const { return lane ^ Mask; }
};

template <int Group>
struct leader
{
    WV_FN constexpr int operator()(int lane) const { return lane - lane % Group; }
};

} // namespace wave
