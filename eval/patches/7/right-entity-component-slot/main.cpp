#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Scene, int Id>
struct Component;
struct Frozen;

template <int Scene, int... I>
bool scene(std::integer_sequence<int, I...>) {
    constexpr int last = int(sizeof...(I)) - 1;
    using A = ecs::archetype<Component<Scene, I>...>;
    return ecs::slot_of<Component<Scene, last>, Component<Scene, I>...> == sizeof...(I) - 1 &&
           A::template has<Component<Scene, 17>> && !A::template has<Frozen>;
}

int main() {
    bool ok = true;
    ok &= scene<1>(std::make_integer_sequence<int, 22>{});
    ok &= scene<2>(std::make_integer_sequence<int, 24>{});
    ok &= scene<3>(std::make_integer_sequence<int, 26>{});
    ok &= scene<4>(std::make_integer_sequence<int, 28>{});
    ok &= scene<5>(std::make_integer_sequence<int, 30>{});
    ok &= scene<6>(std::make_integer_sequence<int, 32>{});
    ok &= scene<7>(std::make_integer_sequence<int, 34>{});
    ok &= scene<8>(std::make_integer_sequence<int, 36>{});
    ok &= scene<9>(std::make_integer_sequence<int, 38>{});
    ok &= scene<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
