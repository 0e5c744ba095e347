#include "lib.hpp"
#include <utility>

template <int> struct step {};

template <int... I>
constexpr bool ring(std::integer_sequence<int, I...>) {
    using all = fsm::states<step<I>...>;
    return (fsm::valid_edge<step<I>, step<0>, all> && ...) && !fsm::has_state<void, all>::value;
}

static_assert(ring(std::make_integer_sequence<int, 40>{}));
int main() { return 0; }
