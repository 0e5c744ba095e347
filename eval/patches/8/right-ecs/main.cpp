#include "lib.hpp"
#include <utility>

template <int Level, int I> struct Component;

template <int Level, int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    using W = ecs::world<Component<Level, I>...>;
    return ecs::slot_of<Component<Level, 19>, W>::value == 19 &&
           ecs::slot_of<Component<Level, 25>, W>::value == 25 && ecs::slot_of<int, W>::value == -1;
}
template <int... L>
constexpr bool levels() { return (check<L>(std::make_integer_sequence<int, 30 + L>{}) && ...); }

int main() { return levels<0, 1, 2, 3, 4, 5, 6, 7, 8, 9>() ? 0 : 1; }
