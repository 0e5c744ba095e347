// Empty ranges, zero and wrapping steps, and 300 indices are as before.
#include "lib.hpp"
#include <type_traits>

template <std::size_t... I>
constexpr std::size_t count(seq::indices<I...>) { return sizeof...(I); }

static_assert(std::is_same_v<seq::strided<4, 0>, seq::indices<>>);
static_assert(std::is_same_v<seq::strided<4, 2, 0>, seq::indices<4, 4>>);
static_assert(std::is_same_v<seq::strided<2, 3, std::size_t(-1)>, seq::indices<2, 1, 0>>);
static_assert(count(seq::strided<1, 300>{}) == 300);

int main() {}
