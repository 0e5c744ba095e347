#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <long K, long... I> bool run(std::integer_sequence<long, I...>) {
  return sizeof(histogram::buckets<(K * I)...>) == (sizeof...(I) + 1) * sizeof(unsigned);
}
int main() {
  std::make_integer_sequence<long, 150> s;
  return !(run<1>(s) && run<5>(s) && run<10>(s) && run<250>(s));
}
