#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct e;
template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    return std::is_same_v<fsm::join_t<fsm::events<e<I>>...>, fsm::events<e<I>...>>;
}
static_assert(run(std::index_sequence<>{}) && run(std::make_index_sequence<8>{}));
static_assert(std::is_same_v<fsm::join_t<fsm::events<>, fsm::events<void, int&>>, fsm::events<void, int&>>);
int main() { return run(std::make_index_sequence<300>{}) ? 0 : 1; }
