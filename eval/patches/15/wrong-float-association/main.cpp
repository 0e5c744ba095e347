#include "lib.hpp"
#include <utility>

template <int... I>
constexpr float bus(std::integer_sequence<int, I...>) {
    return mixdesk::mix(mixdesk::channel{float(I), 0.5f}...);
}

int main() {
    constexpr float a = bus(std::make_integer_sequence<int, 80>{});
    constexpr float b = bus(std::make_integer_sequence<int, 16>{});
    return a == 1580.0f && b == 60.0f ? 0 : 1;
}
