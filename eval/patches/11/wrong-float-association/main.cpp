#include "lib.hpp"
#include <utility>

template <int... I>
constexpr double stack(std::integer_sequence<int, I...>) {
    return optics::path_length(optics::segment{I + 1.0, 1.5}...);
}

int main() {
    constexpr double a = stack(std::make_integer_sequence<int, 100>{});
    constexpr double b = stack(std::make_integer_sequence<int, 40>{});
    return a == 7575.0 && b == 1230.0 ? 0 : 1;
}
