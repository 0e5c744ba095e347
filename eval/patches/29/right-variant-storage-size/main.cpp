#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> struct blob { char c[N]; };
template <class T, std::size_t... I> std::size_t run(std::index_sequence<I...>) {
  return sizeof(slot::storage<blob<I % 8 + 1>..., T>);
}
int main() {
  std::make_index_sequence<160> s;
  return !(run<char>(s) == 8 && run<int>(s) == 8 && run<blob<40>>(s) == 40);
}
