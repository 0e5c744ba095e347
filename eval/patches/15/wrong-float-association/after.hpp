#pragma once
namespace mixdesk {

struct channel {
    float sample;
    float gain;
};

constexpr float level(const channel& c) { return c.sample * c.gain; }

constexpr float mix() { return 0.0f; }

template <class First, class... Rest>
constexpr float mix(const First& first, const Rest&... rest) {
    return level(first) + (0.0f + ... + level(rest));
}

constexpr float clip(float x) { return x > 1.0f ? 1.0f : x < -1.0f ? -1.0f : x; }

} // namespace mixdesk
