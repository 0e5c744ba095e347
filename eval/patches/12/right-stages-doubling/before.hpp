#pragma once
#include <cstddef>

namespace dsp {

template <class... Stages>
struct cascade {
    static constexpr std::size_t order = sizeof...(Stages);
};

namespace detail {
template <class Cascade, class Stage> struct append;
template <class... Stages, class Stage>
struct append<cascade<Stages...>, Stage> { using type = cascade<Stages..., Stage>; };

template <class Stage, std::size_t N>
struct repeat { using type = typename append<typename repeat<Stage, N - 1>::type, Stage>::type; };

template <class Stage>
struct repeat<Stage, 0> { using type = cascade<>; };
} // namespace detail

// A cascade of N equal filter stages.
template <class Stage, std::size_t N>
using repeated = typename detail::repeat<Stage, N>::type;

} // namespace dsp
