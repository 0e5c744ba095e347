#pragma once
#include <cstdint>

namespace infusion {

template <int Drug>
struct Dose {
    std::uint32_t micrograms;
};

struct Totals {
    std::uint64_t micrograms = 0;
    std::uint32_t peak = 0;
    int peak_drug = -1;  // the first drug to reach the peak
};

namespace detail {
constexpr Totals add(Totals t, int drug, std::uint32_t micrograms) noexcept {
    t.micrograms += micrograms;
    if (micrograms > t.peak) {
        t.peak = micrograms;
        t.peak_drug = drug;
    }
    return t;
}

constexpr Totals accumulate(Totals t) noexcept { return t; }

template <int Drug, int... Rest>
constexpr Totals accumulate(Totals t, Dose<Drug> first, Dose<Rest>... rest) noexcept {
    return detail::accumulate(detail::add(t, Drug, first.micrograms), rest...);
}
}  // namespace detail

template <int... Drugs>
constexpr Totals total(Dose<Drugs>... doses) noexcept {
    return detail::accumulate(Totals{}, doses...);
}

}  // namespace infusion
