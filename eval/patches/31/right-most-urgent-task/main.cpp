#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Timer : sched::Task {};
template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
    T tasks[sizeof...(I)];
    tasks[40].priority = 9;
    return sched::most_urgent(nullptr, &tasks[I]...) == &tasks[40];
}
int main() { return !(run<sched::Task>(std::make_index_sequence<200>{}) && run<Timer>(std::make_index_sequence<180>{})); }
