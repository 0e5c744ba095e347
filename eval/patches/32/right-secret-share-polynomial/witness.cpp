#include "lib.hpp"
#include <utility>

static_assert(sharing::share_at<1, 2, 3>(10) == 321);
static_assert(sharing::share_at<4294967295u>(7) == 1);
static_assert(sharing::share_at<4294967295u, 4294967295u>(4294967295u) == 2);

template <unsigned... I>
unsigned at_one(std::integer_sequence<unsigned, I...>) { return sharing::share_at<I...>(1); }
int main() { return at_one(std::make_integer_sequence<unsigned, 300>{}) == 44850 ? 0 : 1; }
