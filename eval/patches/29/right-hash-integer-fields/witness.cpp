#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> bool run(std::index_sequence<I...>) {
  std::uint64_t h = 14695981039346656037ull;
  for (std::size_t i = 0; i < sizeof...(I); ++i) h = (h ^ i) * 1099511628211ull;
  return digest::hash_fields(I...) == h;
}
static_assert(digest::hash_fields() == 14695981039346656037ull);
static_assert(digest::hash_fields(-1, true) == digest::hash_fields(~0ull, 1));
static_assert(noexcept(digest::hash_fields(1, 'a')));
int main() { return !run(std::make_index_sequence<300>{}); }
