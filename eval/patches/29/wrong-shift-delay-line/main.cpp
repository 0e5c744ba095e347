#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T> bool run() {
  dsp::delay_line<T, 200> d;
  for (int i = 1; i <= 210; ++i) d.push(T(i));
  return d.newest() == T(210) && d.oldest() == T(11);
}
int main() { return !(run<int>() && run<float>() && run<double>()); }
