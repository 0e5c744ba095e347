#include "lib.hpp"
#include <utility>

template <int Task>
struct TaskTimer : sched::Timer {
    constexpr TaskTimer() : sched::Timer{1000 - Task, Task} {}
};
template <int... I>
constexpr int next_task(std::integer_sequence<int, I...>) {
    return sched::earliest(sched::Timer{5000, -1}, TaskTimer<I>{}...).task;
}
template <int... N>
constexpr bool boards() { return ((next_task(std::make_integer_sequence<int, N>{}) == N - 1) && ...); }
static_assert(boards<22, 24, 26, 28, 30, 32, 34, 36, 38, 40>());

int main() { return 0; }
