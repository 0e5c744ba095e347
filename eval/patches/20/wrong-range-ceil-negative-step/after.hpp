#pragma once
#include <utility>
namespace tiling {
template <int... Is>
struct offsets { static constexpr int count = sizeof...(Is); };
namespace detail {
constexpr int steps(int begin, int end, int step) {
    if (step > 0 ? begin >= end : begin <= end) return 0;
    const int span = end - begin;
    return span / step + (span % step > 0 ? 1 : 0);
}
template <int Begin, int Step, class Seq>
struct spread;
template <int Begin, int Step, int... Is>
struct spread<Begin, Step, std::integer_sequence<int, Is...>> {
    using type = offsets<(Begin + Is * Step)...>;
};
}
// Begin, Begin + Step, ... up to but not including End.
template <int Begin, int End, int Step>
struct range {
    static_assert(Step != 0, "the step must not be zero");
    using type = typename detail::spread<Begin, Step, std::make_integer_sequence<int, detail::steps(Begin, End, Step)>>::type;
};
}
