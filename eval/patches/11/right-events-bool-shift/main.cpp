#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int> struct Event {};

template <int... I>
bool all(std::integer_sequence<int, I...>) {
    using Even = events::Subscriber<Event<2 * I>...>;
    return ((Even::template wants<Event<I>>() == (I % 2 == 0)) && ...);
}

int main() { return all(std::make_integer_sequence<int, 48>{}) ? 0 : 1; }
