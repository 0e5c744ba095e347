#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using linalg::packed_size;
static_assert(packed_size<0>::value == 0);
static_assert(packed_size<1>::value == 1);
static_assert(packed_size<2>::value == 3);
static_assert(packed_size<301>::value == 45451);
static_assert(std::is_same_v<decltype(packed_size<0>::value), const unsigned long long>);
static_assert(std::is_same_v<decltype(packed_size<5>::value), const unsigned long long>);
static_assert(linalg::packed_index<2, 3>() == 8 && linalg::packed_index<3, 2>() == 8);
int main() { const unsigned long long* p = &packed_size<4>::value; return *p == 10 ? 0 : 1; }
