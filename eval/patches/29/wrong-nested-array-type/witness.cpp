#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using grid::row;
int main() {
  return !std::is_same_v<grid::nest_t<char, 1, 1, 1, 1, 1, 2, 3, 4>,
                         row<row<row<row<row<row<row<row<char, 4>, 3>, 2>, 1>, 1>, 1>, 1>, 1>>;
}
