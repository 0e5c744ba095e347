#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    boot::context c;
    auto good = [](boot::context&) { return 0; };
    auto busy = [](boot::context&) { return 16; };
    return boot::run_steps(c, good, busy, good) != 16;
}
