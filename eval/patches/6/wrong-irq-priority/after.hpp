#pragma once
#include <cstddef>

namespace mcu {

template <int Line, int Priority>
struct Irq {
    static constexpr int line = Line;
    static constexpr int priority = Priority;
};

// The interrupt that is served first: the one of the highest priority.
namespace detail {
template <int... Priorities>
constexpr std::size_t highest() {
    const int priorities[] = {Priorities...};
    std::size_t best = 0;
    int top = 0;
    for (std::size_t i = 0; i < sizeof...(Priorities); ++i) {
        if (priorities[i] > top) {
            top = priorities[i];
            best = i;
        }
    }
    return best;
}
}  // namespace detail

template <class First, class... Rest>
struct MostUrgent {
    using type = First;
};

template <class A, class B, class... Rest>
struct MostUrgent<A, B, Rest...> {
    using type = __type_pack_element<detail::highest<A::priority, B::priority, Rest::priority...>(),
                                     A, B, Rest...>;
};

template <class... Irqs>
using most_urgent_t = typename MostUrgent<Irqs...>::type;

}  // namespace mcu
