// An empty batch has the same strides as a full one.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(nd::volume_v<nd::dims<0, 3, 4>> == 0);
static_assert(std::is_same_v<nd::strides_t<nd::dims<0, 3, 4>>, nd::dims<12, 4, 1>>);

int main() {}
