#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    sched::task a{9, 1}, b{5, 2}, c{5, 3};
    return sched::earliest(a, b, c).id == 2 ? 0 : 1;
}
