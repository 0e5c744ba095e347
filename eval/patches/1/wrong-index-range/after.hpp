#pragma once
#include <utility>

namespace slice {

template <int... I>
using indices = std::integer_sequence<int, I...>;

namespace detail {
constexpr bool inside(int at, int stop, int step) { return step > 0 ? at < stop : at > stop; }

constexpr int length(int start, int stop, int step) {
    return inside(start, stop, step) ? (stop - start - 1) / step + 1 : 0;
}

template <int Start, int Step, class Positions>
struct stretch;

template <int Start, int Step, int... K>
struct stretch<Start, Step, indices<K...>> {
    using type = indices<(Start + K * Step)...>;
};

template <int Start, int Stop, int Step>
struct make_range {
    static_assert(Step != 0, "the step must not be zero");
    using type = typename stretch<Start, Step, std::make_integer_sequence<int, length(Start, Stop, Step)>>::type;
};
}  // namespace detail

// Start, Start + Step, ... up to but without Stop, like Python's range.
template <int Start, int Stop, int Step = 1>
using range = typename detail::make_range<Start, Stop, Step>::type;

}  // namespace slice
