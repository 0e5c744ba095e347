#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T> bool run() {
  T m[600], out[200];
  for (int i = 0; i < 600; ++i) m[i] = T(i);
  lanes::column<200, 3>(out, m, 1);
  if (out[199] != T(598)) return false;
  lanes::gather<200, 2>(out, m);
  return out[199] == T(398);
}
int main() { return !(run<int>() && run<float>()); }
