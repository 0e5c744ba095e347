// The input windows of a dilated convolution.
#include "tessel/descriptor.hpp"

namespace tessel {

template <index_t Height, index_t Width, index_t ImageWidth, index_t Dilation>
void prefetch_window(const float* image)
{
    prefetch(tile_descriptor<Height, Width, ImageWidth * Dilation, Dilation>{}, image);
}

void prefetch_convolution(bool dilated, const float* image)
{
    if(dilated)
    {
        prefetch_window<56, 14, 224, 2>(image);
    }
    else
    {
        prefetch_window<56, 28, 224, 1>(image);
    }
}

} // namespace tessel
