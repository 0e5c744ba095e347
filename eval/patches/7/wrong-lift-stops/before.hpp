#pragma once

#include <cstddef>

namespace lift {

template <int... Floors>
struct Schedule {
    static constexpr std::size_t size = sizeof...(Floors);
};

namespace detail {
constexpr bool arrived(int floor, int to, int step) {
    return step > 0 ? floor >= to : floor <= to;
}

template <bool Done, int Floor, int To, int Step, int... Seen>
struct Travel {
    using type = typename Travel<arrived(Floor + Step, To, Step), Floor + Step, To, Step, Seen..., Floor>::type;
};

template <int Floor, int To, int Step, int... Seen>
struct Travel<true, Floor, To, Step, Seen...> {
    using type = Schedule<Seen...>;
};
}  // namespace detail

// Every Step-th floor from From, stopping short of To.
template <int From, int To, int Step = 1>
using Stops = typename detail::Travel<detail::arrived(From, To, Step), From, To, Step>::type;

}  // namespace lift
