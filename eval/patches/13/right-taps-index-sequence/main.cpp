#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
bool matched_filter() {
    std::array<int, N> taps{};
    for (std::size_t i = 0; i != N; ++i) taps[i] = static_cast<int>(i);
    const auto back = fir::time_reversed(taps);
    return back[0] == static_cast<int>(N - 1) && back[N - 1] == 0;
}

template <std::size_t... I>
bool bank(std::index_sequence<I...>) { return (matched_filter<48 + 4 * I>() && ...); }

int main() { return bank(std::make_index_sequence<14>{}) ? 0 : 1; }
