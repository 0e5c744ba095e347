#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int... I>
int run(std::integer_sequence<int, I...>) {
    sched::worker w[] = {sched::worker{I, 100u + I}...};
    w[37].load = 1;
    return sched::assign(5, w[I]...);
}

int main() { return run(std::make_integer_sequence<int, 120>{}) == 37 ? 0 : 1; }
