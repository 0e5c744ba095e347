#include "lib.hpp"
#include <type_traits>
#include <utility>
template <int>
struct state {};
template <int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    using G = fsm::group<state<I>...>;
    return std::is_same_v<fsm::leaves<G, state<-1>, G>, fsm::group<state<I>..., state<-1>, state<I>...>>;
}
static_assert(check(std::make_integer_sequence<int, 60>{}));
static_assert(check(std::make_integer_sequence<int, 90>{}));
int main() { return 0; }
