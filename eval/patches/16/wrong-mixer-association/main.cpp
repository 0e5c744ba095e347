#include "lib.hpp"
#include <utility>
template <int... I>
constexpr int ramp(std::integer_sequence<int, I...>) { return audio::mix(1, I...); }
int main() {
    constexpr int a = ramp(std::make_integer_sequence<int, 100>{});
    constexpr int b = ramp(std::make_integer_sequence<int, 40>{});
    return a == 4951 && audio::clip(b, 500) == 500 ? 0 : 1;
}
