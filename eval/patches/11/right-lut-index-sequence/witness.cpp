#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct Square {
    constexpr std::size_t operator()(std::size_t i) const { return i * i; }
};
struct Counter {
    int calls = 0;
    Counter() = default;
    Counter(const Counter&) = delete;
    int operator()(std::size_t) & { return calls++; }
};

constexpr auto squares = synth::wavetable<4>(Square{});
static_assert(squares[0] == 0 && squares[3] == 9);
static_assert(std::is_same_v<decltype(synth::wavetable<1>(Square{})), std::array<int, 1>>);

int main() {
    int calls = 0;
    const auto none = synth::wavetable<0>([&](std::size_t) { return ++calls; });
    if (!none.empty() || calls != 0) return 1;
    const auto ramp = synth::wavetable<300>(Counter{});
    for (std::size_t i = 0; i != 300; ++i)
        if (ramp[i] != static_cast<int>(i)) return 2;
    return 0;
}
