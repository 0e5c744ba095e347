#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned K, unsigned... I> bool run(std::integer_sequence<unsigned, I...>) {
  return sched::task_set<(K * (I % 6 + 1))...>::frame == 60 * K;
}
int main() {
  std::make_integer_sequence<unsigned, 150> s;
  return !(run<1>(s) && run<10>(s) && run<25>(s) && run<100>(s));
}
