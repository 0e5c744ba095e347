#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using wide = stats::bin_edges<-2000000000, 2000000000, 1000000000>;
int main() { return std::is_same_v<wide, stats::edges<-2000000000, -1000000000, 0, 1000000000>> ? 0 : 1; }
