#include "filters.hpp"

template <class... Args>
int launch(void (*kernel)(Args...), int pixels, Args... args)
{
    void* packed[] = {&args...};
    const dim3 blocks{static_cast<unsigned>(pixels + 255) / 256, 1, 1};
    return hipLaunchKernel(reinterpret_cast<const void*>(kernel), blocks, {256, 1, 1}, packed, 0, nullptr);
}

int soften(const float* in, float* out, int pixels, int strength)
{
    switch(strength)
    {
    case 0: return launch(px::blur_rows<2>, pixels, in, out, pixels);
    case 1: return launch(px::blur_rows<5>, pixels, in, out, pixels);
    default: return launch(px::blur_rows<9>, pixels, in, out, pixels);
    }
}

int brighten(float* image, int pixels) { return launch(px::grade<px::gain<120>, px::clip>, pixels, image, pixels); }
