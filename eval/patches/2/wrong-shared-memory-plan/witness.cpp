// Fault: each tile's size is rounded instead of its start, so the padding before a more strictly aligned tile is lost.
#include "lib.hpp"
using namespace ldsplan;

int main() {
  using A = Arena<Tile<char, 1, 3>, Tile<float, 4, 4, 16>>;
  return A::bytes == 80 ? 0 : 1;
}
