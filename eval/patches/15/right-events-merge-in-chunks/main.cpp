#include "lib.hpp"
#include <type_traits>
#include <utility>

template <int Machine, int Id> struct event;

template <int M, int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    return std::is_same_v<fsm::merge_t<fsm::events<event<M, I>>...>, fsm::events<event<M, I>...>>;
}
template <int... M>
constexpr bool machines(std::integer_sequence<int, M...>) {
    return (check<M>(std::make_integer_sequence<int, 85>{}) && ...);
}

int main() { return machines(std::make_integer_sequence<int, 16>{}) ? 0 : 1; }
