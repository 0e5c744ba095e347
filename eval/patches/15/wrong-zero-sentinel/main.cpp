#include "lib.hpp"
#include <utility>

template <int Line, int... I>
constexpr int lookup(std::integer_sequence<int, I...>) {
    return irqmap::priority_of<Line, irqmap::route<I + 16, I % 7 + 1>...>;
}

int main() {
    using board = std::make_integer_sequence<int, 60>;
    constexpr int a = lookup<16>(board{}), b = lookup<40>(board{}), c = lookup<99>(board{});
    return a == 1 && b == 4 && c == 8 ? 0 : 1;
}
