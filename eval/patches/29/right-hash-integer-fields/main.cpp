#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
  std::uint64_t h = 14695981039346656037ull;
  for (std::size_t i = 0; i < sizeof...(I); ++i) h = (h ^ i) * 1099511628211ull;
  return digest::hash_fields(static_cast<T>(I)...) == h;
}
int main() {
  std::make_index_sequence<120> s;
  return !(run<int>(s) && run<short>(s) && run<unsigned long>(s));
}
