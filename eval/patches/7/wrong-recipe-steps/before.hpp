#pragma once

#include <cstddef>

namespace kitchen {

// Steps that are shown under one heading.
template <class... Steps>
struct Stage {};

// The number of things that the cook has to do.
template <class... Steps>
struct StepCount {
    static constexpr std::size_t value = 0;
};

template <class Step, class... Rest>
struct StepCount<Step, Rest...> {
    static constexpr std::size_t value = 1 + StepCount<Rest...>::value;
};

template <class... Inner, class... Rest>
struct StepCount<Stage<Inner...>, Rest...> {
    static constexpr std::size_t value = StepCount<Inner..., Rest...>::value;
};

template <class... Steps>
constexpr std::size_t percent_done(std::size_t finished) {
    return StepCount<Steps...>::value == 0 ? 100 : finished * 100 / StepCount<Steps...>::value;
}

}  // namespace kitchen
