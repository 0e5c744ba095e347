#include "lib.hpp"

template <std::size_t> struct event;
template <class... Es>
struct bus { template <class E> static constexpr std::size_t id = alt::index_of<E, Es...>; };
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using b = bus<event<I>...>;
    return ((b::template id<event<I>> == I) && ...);
}
int main() { return check(std::make_index_sequence<60>{}) ? 0 : 1; }
