#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int Gain>
struct Saw {
    constexpr int operator()(std::size_t i) const { return Gain * static_cast<int>(i); }
};

template <int... G>
bool all(std::integer_sequence<int, G...>) { return ((synth::wavetable<96>(Saw<G>{})[95] == 95 * G) && ...); }

int main() { return all(std::make_integer_sequence<int, 10>{}) ? 0 : 1; }
