#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
  return layout::end_offset<16, std::conditional_t<I % 2 == 0, char, T>...>::value ==
         16 + sizeof(T) * sizeof...(I);
}
int main() {
  std::make_index_sequence<200> s;
  return !(run<short>(s) && run<int>(s) && run<double>(s) && run<float>(s) && run<long>(s));
}
