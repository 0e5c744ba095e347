#include "layout.hpp"

template <typename Layout>
void scatter(const float* from, float (*banks)[64])
{
    swz::for_each_index<Layout::lanes>([&](auto lane) {
        constexpr swz::place to = Layout::address(lane);
        banks[to.bank][to.offset] = from[lane.value];
    });
}

void scatter_small(const float* from, float (*banks)[64]) { scatter<swz::layout<5, 4>>(from, banks); }
void scatter_large(const float* from, float (*banks)[64]) { scatter<swz::layout<6, 8>>(from, banks); }
