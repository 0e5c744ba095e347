#include "view.hpp"

using bytes = decltype(sizeof 0);

struct rgb { unsigned char r, g, b; };
struct complex { float re, im; };

void reserve(bytes);

template <int Rank, class... Elems>
static void reserve_all(const nd::extents<unsigned, Rank>& shape) {
  (reserve(nd::footprint(nd::view<Elems, unsigned, Rank>{nullptr, shape}, 8u)), ...);
}

void reserve_images(const nd::extents<unsigned, 3>& shape) {
  reserve_all<3, char, unsigned char, short, unsigned short, int, unsigned, long, float, double, rgb, complex>(shape);
}

void reserve_batches(const nd::extents<unsigned, 4>& shape) {
  reserve_all<4, char, unsigned char, short, unsigned short, int, unsigned, long, float, double, rgb, complex>(shape);
}
