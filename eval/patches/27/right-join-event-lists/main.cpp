#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct enter;
template <std::size_t> struct leave;
template <std::size_t... I> constexpr unsigned run(std::index_sequence<I...>) {
    return fsm::join_t<fsm::events<enter<I>, leave<I>>...>::size;
}
int main() { return run(std::make_index_sequence<200>{}) == 400 ? 0 : 1; }
