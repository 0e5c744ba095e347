#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return sched::task_set<100000, 250000>::frame != 500000; }
