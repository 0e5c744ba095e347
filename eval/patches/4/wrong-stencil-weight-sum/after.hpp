#pragma once

namespace lattice {

// One point of a finite-difference stencil, with an integer weight.
template <int Dx, int Dy, long Weight>
struct Tap {
    static constexpr int dx = Dx, dy = Dy;
    static constexpr long weight = Weight;
};

template <class... Taps>
inline constexpr long weight_sum = (static_cast<long>(Taps::weight) + ... + 0L);

template <class... Taps>
struct Stencil {
    static constexpr int points = sizeof...(Taps);
    static constexpr long norm = weight_sum<Taps...>;
    static constexpr bool is_derivative = norm == 0;
};

} // namespace lattice
