#include "flip.hpp"

template <long Crop>
constexpr long first_pixel =
    view::source_index_v<0, 960, 900, 880, 800, 760, 700, 640, 600, 560, 512, 480, 400, 360, 320, 256, 200, 160, Crop>;

template <long... Crops>
struct pyramid {
    static constexpr long start[] = {first_pixel<Crops>...};
};

using levels = pyramid<8, 12, 16, 20, 24, 32, 40, 48, 56, 64, 72, 80, 96, 104, 112, 128>;

long level_start(unsigned level) { return levels::start[level % 16]; }

float corner(const float* row, unsigned level) { return row[level_start(level)]; }
