#pragma once

#include <cstddef>
#include <initializer_list>

namespace kitchen {

// Steps that are shown under one heading.
template <class... Steps>
struct Stage {};

namespace detail {
template <class Step>
inline constexpr std::size_t steps_in = 1;

template <class... Inner>
inline constexpr std::size_t steps_in<Stage<Inner...>> = sizeof...(Inner);

constexpr std::size_t total(std::initializer_list<std::size_t> counts) {
    std::size_t sum = 0;
    for (std::size_t count : counts) sum += count;
    return sum;
}
}  // namespace detail

// The number of things that the cook has to do.
template <class... Steps>
struct StepCount {
    static constexpr std::size_t value = detail::total({detail::steps_in<Steps>...});
};

template <class... Steps>
constexpr std::size_t percent_done(std::size_t finished) {
    return StepCount<Steps...>::value == 0 ? 100 : finished * 100 / StepCount<Steps...>::value;
}

}  // namespace kitchen
