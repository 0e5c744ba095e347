#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
  return slog::measure(T(I)...).bytes == sizeof(T) * sizeof...(I);
}
int main() {
  std::make_index_sequence<120> s;
  return !(run<int>(s) && run<double>(s) && run<char>(s));
}
