#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Voice {
    constexpr explicit operator float() const { return N * 0.25f; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return audio::mix_down(Voice<I>{}...) == (I + ...) * 0.25f;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
