#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    sched::worker a{0, 9}, b{1, 2}, c{2, 2};
    return sched::assign(1, a, b, c) == 1 ? 0 : 1;
}
