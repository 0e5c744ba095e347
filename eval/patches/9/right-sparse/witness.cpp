#include "lib.hpp"
#include <type_traits>
using sparse::row_pointers;
using std::index_sequence;
constexpr std::size_t big = ~std::size_t{0};
static_assert(std::is_same_v<row_pointers<>::type, index_sequence<0>>);
static_assert(std::is_same_v<row_pointers<4>::type, index_sequence<0, 4>>);
static_assert(std::is_same_v<row_pointers<0, 0>::type, index_sequence<0, 0, 0>>);
static_assert(std::is_same_v<row_pointers<2, 0, 3, 1>::type, index_sequence<0, 2, 2, 5, 6>>);
static_assert(std::is_same_v<row_pointers<big, 2>::type, index_sequence<0, big, 1>>);
int main() { return 0; }
