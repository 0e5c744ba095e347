#pragma once
#include <cstddef>

namespace dsp {

template <class... Stages>
struct cascade {
    static constexpr std::size_t order = sizeof...(Stages);
};

namespace detail {
template <class Cascade, class Stage, bool Odd> struct twice;
template <class... Stages, class Stage>
struct twice<cascade<Stages...>, Stage, false> { using type = cascade<Stages..., Stages...>; };
template <class... Stages, class Stage>
struct twice<cascade<Stages...>, Stage, true> { using type = cascade<Stages..., Stages..., Stage>; };

template <class Stage, std::size_t N>
struct repeat { using type = typename twice<typename repeat<Stage, N / 2>::type, Stage, (N % 2 == 1)>::type; };

template <class Stage>
struct repeat<Stage, 0> { using type = cascade<>; };
} // namespace detail

// A cascade of N equal filter stages.
template <class Stage, std::size_t N>
using repeated = typename detail::repeat<Stage, N>::type;

} // namespace dsp
