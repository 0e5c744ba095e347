#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> struct service { std::size_t id = N; };
template <std::size_t... I>
bool run(std::index_sequence<I...>) {
    di::container<service<I>...> c;
    return c.template get<7>().id == 7;
}
template <std::size_t... N>
bool all(std::index_sequence<N...>) { return (run(std::make_index_sequence<30 + N>{}) && ...); }

int main() { return all(std::make_index_sequence<16>{}) ? 0 : 1; }
