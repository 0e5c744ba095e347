#include "lib.hpp"
#include <utility>

template <int Id>
struct Unit {
    bool up = true;
    constexpr bool running() const { return up; }
    constexpr void stop() { up = false; }
};
template <int... I> struct Node : Unit<I>... {};

template <int... I>
bool cycle(std::integer_sequence<int, I...>) {
    Node<I...> node{};
    return svc::shut_down(static_cast<Unit<I>&>(node)...) == sizeof...(I);
}
template <int... N>
bool cluster() { return (cycle(std::make_integer_sequence<int, N>{}) && ...); }

int main() { return cluster<21, 22, 23, 24, 25, 26, 27, 28, 29, 30>() ? 0 : 1; }
