#pragma once
#include <cstddef>

namespace mcu {

template <int Line, int Priority>
struct Irq {
    static constexpr int line = Line;
    static constexpr int priority = Priority;
};

// The interrupt that is served first: the one of the highest priority.
template <class First, class... Rest>
struct MostUrgent {
    using type = First;
};

template <class A, class B, class... Rest>
struct MostUrgent<A, B, Rest...> {
    template <bool Swap, class = void>
    struct Pick { using type = A; };
    template <class Unused>
    struct Pick<true, Unused> { using type = B; };

    using winner = typename Pick<(B::priority > A::priority)>::type;
    using type = typename MostUrgent<winner, Rest...>::type;
};

template <class... Irqs>
using most_urgent_t = typename MostUrgent<Irqs...>::type;

}  // namespace mcu
