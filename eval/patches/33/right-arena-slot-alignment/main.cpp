#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct alignas(N % 2 ? 16 : 4) Node {
    char data[N + 1];
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return arena::slot_alignment<Node<I>...> == 16;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
