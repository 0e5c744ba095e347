#include "lib.hpp"
#include <type_traits>
using linalg::triangle;
static_assert(triangle<0>::elements == 0, "");
static_assert(triangle<1>::elements == 1, "");
static_assert(triangle<4>::elements == 10, "");
static_assert(triangle<400>::elements == 80200, "");
static_assert(std::is_same<decltype(triangle<3>::elements), const std::uint64_t>::value, "");
static_assert(sizeof(linalg::symmetric_matrix<int, 3>) == 6 * sizeof(int), "");
int main() { return 0; }
