#pragma once

namespace dsp {

struct gain {
    int factor;
    constexpr int operator()(int sample) const { return sample * factor; }
};

// Joins effects into one callable, which applies them from left to right.
constexpr auto chain() {
    return [](int sample) { return sample; };
}

template <class F, class... Fs>
constexpr auto chain(const F& f, const Fs&... fs) {
    return [f, rest = dsp::chain(fs...)](int sample) -> int { return rest(f(sample)); };
}

}  // namespace dsp
