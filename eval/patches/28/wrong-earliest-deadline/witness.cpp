#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    const sched::timer a{9, 0}, b{5, 1}, c{5, 2};
    return sched::earliest(a, b, c).id != 1;
}
