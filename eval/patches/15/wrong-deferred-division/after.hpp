#pragma once
#include <cstdint>

namespace clocktree {

// One stage of a clock tree. Each stage truncates to whole hertz.
template <std::uint64_t Mul, std::uint64_t Div>
struct stage {
    static constexpr std::uint64_t mul = Mul;
    static constexpr std::uint64_t div = Div;
};

template <std::uint64_t Hz, class... Stages>
struct output {
    static constexpr std::uint64_t hz = (Hz * ... * Stages::mul) / (std::uint64_t{1} * ... * Stages::div);
};

using bypass = stage<1, 1>;

} // namespace clocktree
