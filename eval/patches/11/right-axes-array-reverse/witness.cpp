#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using nd::axes;
template <int... A>
using T = typename nd::transposed<axes<A...>>::type;
static_assert(std::is_same_v<T<>, axes<>>);
static_assert(std::is_same_v<T<4>, axes<4>>);
static_assert(std::is_same_v<T<-1, 0, 0, 7>, axes<7, 0, 0, -1>>);
static_assert(std::is_same_v<T<2147483647, -2147483647 - 1>, axes<-2147483647 - 1, 2147483647>>);

template <int... I>
constexpr bool large(std::integer_sequence<int, I...>) { return std::is_same_v<T<I...>, axes<(299 - I)...>>; }

int main() { return large(std::make_integer_sequence<int, 300>{}) ? 0 : 1; }
