#pragma once
#include <cstddef>

namespace dsp {

template <class... Stages>
struct chain {
    static constexpr std::size_t length() { return sizeof...(Stages); }
};

namespace detail {
template <class Half, class Stage, bool Odd>
struct twice;

template <class... Stages, class Stage>
struct twice<chain<Stages...>, Stage, false> {
    using type = chain<Stages..., Stages...>;
};

template <class... Stages, class Stage>
struct twice<chain<Stages...>, Stage, true> {
    using type = chain<Stages..., Stages..., Stage>;
};
}  // namespace detail

// A chain of N copies of one stage.
template <class Stage, std::size_t N>
struct cascade {
    using type = typename detail::twice<typename cascade<Stage, N / 2>::type, Stage, N % 2 != 0>::type;
};

template <class Stage>
struct cascade<Stage, 0> {
    using type = chain<>;
};

template <class Stage, std::size_t N>
using cascade_t = typename cascade<Stage, N>::type;

}  // namespace dsp
