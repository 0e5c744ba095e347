#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    return stats::bin_edges<0, 1000, 5>::count == 200 && stats::bin_edges<-100, 101, 2>::count == 101 ? 0 : 1;
}
