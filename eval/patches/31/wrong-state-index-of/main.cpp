#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct st;
template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    using L = fsm::states<st<I>...>;
    return fsm::state_index_v<st<50>, L> == 50 && fsm::state_index_v<int, L> == L::count;
}
int main() { return !(run(std::make_index_sequence<140>{}) && run(std::make_index_sequence<120>{}) && run(std::make_index_sequence<100>{})); }
