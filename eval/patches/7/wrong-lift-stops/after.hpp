#pragma once

#include <cstddef>
#include <utility>

namespace lift {

template <int... Floors>
struct Schedule {
    static constexpr std::size_t size = sizeof...(Floors);
};

namespace detail {
constexpr int stop_count(int from, int to, int step) {
    const int count = (to - from + step - 1) / step;
    return count > 0 ? count : 0;
}

template <int From, int Step, class Indices>
struct Travel;

template <int From, int Step, int... I>
struct Travel<From, Step, std::integer_sequence<int, I...>> {
    using type = Schedule<(From + I * Step)...>;
};
}  // namespace detail

// Every Step-th floor from From, stopping short of To.
template <int From, int To, int Step = 1>
using Stops =
    typename detail::Travel<From, Step, std::make_integer_sequence<int, detail::stop_count(From, To, Step)>>::type;

}  // namespace lift
