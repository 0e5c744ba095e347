#include "window.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

STENCIL_KERNEL void normalise_ball(float* cell)
{
    int inside = 0;
    stencil::all_taps<1, 1, 2>([&](auto t) {
        inside += t.squared <= 4;
        return true;
    });
    *cell /= static_cast<float>(inside);
}

STENCIL_KERNEL void normalise_tent(float* cell)
{
    int weight = 0;
    stencil::all_taps<2, 2>([&](auto t) {
        weight += 5 - t.manhattan;
        return true;
    });
    *cell /= static_cast<float>(weight);
}

int plane_cells(int w, int h) { return stencil::padded(w, 2) * stencil::padded(h, 2); }

int column_cells(int d) { return stencil::padded(d, 1); }
