#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

#include <vector>
int main() {
  dsp::delay_line<std::vector<int>, 3> d;
  d.push(std::vector<int>{1, 2, 3});
  d.push(d.newest());
  return d.newest().size() != 3;
}
