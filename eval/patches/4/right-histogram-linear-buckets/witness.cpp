// Edges: no bounds, one bound, zero width, 64-bit bounds, wrap-around, dependent use, 400 bounds.
#include "lib.hpp"
#include <type_traits>

using gauge::buckets;
using gauge::linear_buckets;

static_assert(std::is_same<linear_buckets<3, 2, 0>, buckets<>>::value, "");
static_assert(std::is_same<linear_buckets<3, 2, 1>, buckets<3>>::value, "");
static_assert(std::is_same<linear_buckets<3, 0, 3>, buckets<3, 3, 3>>::value, "");
static_assert(std::is_same<linear_buckets<1, 5000000000, 3>, buckets<1, 5000000001, 10000000001>>::value, "");
static_assert(std::is_same<linear_buckets<UINT64_MAX, 2, 2>, buckets<UINT64_MAX, 1>>::value, "");

template <std::size_t N>
struct deciles {
  using type = linear_buckets<10, 10, N>;
};
static_assert(std::is_same<deciles<2>::type, buckets<10, 20>>::value, "");

int main() {
  using wide = linear_buckets<1, 1, 400>;
  if (wide::count() != 401 || wide::index(400) != 399 || wide::index(401) != 400) return 1;
  return linear_buckets<3, 2, 0>::index(9) == 0 ? 0 : 2;
}
