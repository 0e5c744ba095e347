#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(linalg::packed_size<200>::value == 20100);
static_assert(linalg::packed_size<400>::value == 80200);
static_assert(linalg::packed_size<600>::value == 180300);
int main() { return linalg::packed_index<600, 7>() == 180307 ? 0 : 1; }
