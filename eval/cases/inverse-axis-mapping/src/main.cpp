#include "mapping.hpp"

using to_blocked = axes::mapping<0, 4, 1, 5, 2, 6, 3, 7>;
using to_channels_last = axes::mapping<0, 8, 1, 2, 3, 4, 5, 6, 7>;
using to_swizzled = axes::mapping<9, 3, 7, 1, 5, 0, 8, 2, 6, 4>;
using to_transposed = axes::mapping<1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10>;

template <int... Sources>
static int pick(axes::mapping<Sources...>, const int* extents, int axis) {
  const int source[] = {Sources...};
  return extents[source[axis]];
}

int blocked_extent(const int* extents, int axis) { return pick(axes::inverse<to_blocked, 8>::type{}, extents, axis); }
int last_extent(const int* extents, int axis) { return pick(axes::inverse<to_channels_last, 9>::type{}, extents, axis); }
int swizzled_extent(const int* extents, int axis) { return pick(axes::inverse<to_swizzled, 10>::type{}, extents, axis); }
int transposed_extent(const int* extents, int axis) { return pick(axes::inverse<to_transposed, 12>::type{}, extents, axis); }
