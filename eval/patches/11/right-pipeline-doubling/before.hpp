#pragma once
#include <cstddef>

namespace dsp {

template <class... Stages>
struct chain {
    static constexpr std::size_t length() { return sizeof...(Stages); }
};

namespace detail {
template <class Chain, class Stage>
struct grow;

template <class... Stages, class Stage>
struct grow<chain<Stages...>, Stage> {
    using type = chain<Stages..., Stage>;
};
}  // namespace detail

// A chain of N copies of one stage.
template <class Stage, std::size_t N>
struct cascade {
    using type = typename detail::grow<typename cascade<Stage, N - 1>::type, Stage>::type;
};

template <class Stage>
struct cascade<Stage, 0> {
    using type = chain<>;
};

template <class Stage, std::size_t N>
using cascade_t = typename cascade<Stage, N>::type;

}  // namespace dsp
