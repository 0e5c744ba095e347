// Fault: the short circuit is lost, so a raster mask is read at a point that its bounding box has rejected.
#include "lib.hpp"
#include <stdexcept>
#include <vector>

struct Mask {
  int width;
  std::vector<int> cells;
  bool contains(planar::Point p) const { return cells.at(p.y * width + p.x) != 0; }
};

int main() {
  const planar::Box bounds{{0, 0}, {2, 2}};
  const Mask mask{2, {1, 0, 0, 1}};
  try {
    return planar::inside_all({1, 1}, bounds, mask) && !planar::inside_all({7, 7}, bounds, mask) ? 0 : 1;
  } catch (const std::out_of_range&) {
    return 2;
  }
}
