#include "lib.hpp"
#include <type_traits>
static_assert(std::is_same_v<decltype(led::gamma_table<3>()), std::array<std::uint16_t, 3>>);
constexpr auto one = led::gamma_table<1>();
constexpr auto two = led::gamma_table<2>();
static_assert(one[0] == 65535 && two[0] == 16383 && two[1] == 65535);
int main() {
    const auto t = led::gamma_table<300>();
    for (std::size_t i = 0; i < 300; ++i)
        if (t[i] != 65535ULL * (i + 1) * (i + 1) / 90000) return 1;
    return 0;
}
