#include "lib.hpp"
#include <utility>

template <int Target>
struct distance_to {
    constexpr int operator()(int x) const { return x < Target ? Target - x : x - Target; }
};

template <int Target, int... Is>
constexpr int nearest(std::integer_sequence<int, Is...>) {
    return pick::cheapest(distance_to<Target>{}, (Is * 8)...);
}

using sizes = std::make_integer_sequence<int, 60>;
static_assert(nearest<17>(sizes{}) == 16);
static_assert(nearest<63>(sizes{}) == 64);
static_assert(nearest<201>(sizes{}) == 200);
static_assert(nearest<999>(sizes{}) == 472);

int main() { return 0; }
