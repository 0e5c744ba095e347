#include "lib.hpp"
#include <utility>

template <int Every, int... I>
constexpr bool vote(std::integer_sequence<int, I...>) { return quorum::reached((I % Every != 0)...); }

static_assert(vote<3>(std::make_integer_sequence<int, 101>{}));
static_assert(!vote<2>(std::make_integer_sequence<int, 51>{}));
int main() { return 0; }
