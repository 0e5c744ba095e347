#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct part {};
template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    ecs::archetype<part<I>...> a;
    return ecs::slot_of<part<149>>(a) == 149 && ecs::slot_of<part<120>>(a) == 120 &&
           ecs::slot_of<part<90>>(a) == 90 && ecs::slot_of<int>(a) == 150;
}
int main() { return !check(std::make_index_sequence<150>{}); }
