#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Pad { long x = 0; };
struct Io : Pad, sched::Task {};
template <std::size_t... I> bool run(std::index_sequence<I...>) {
    Io tasks[sizeof...(I)];
    return sched::most_urgent(nullptr, &tasks[I]...) == &tasks[0];
}
int main() {
    sched::Task a, b;
    const Io* idle = nullptr;
    return !(sched::most_urgent(&a, idle, &b) == &a && !sched::most_urgent(nullptr, idle) && run(std::make_index_sequence<300>{}));
}
