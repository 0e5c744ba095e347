#include "lib.hpp"
#include <type_traits>

constexpr auto two = ledpwm::gamma_table<2, 65535>();
static_assert(two[0] == 0 && two[1] == 65535);
constexpr auto five = ledpwm::gamma_table<5, 16>();
static_assert(five[1] == 1 && five[2] == 4 && five[3] == 9 && five[4] == 16);
constexpr auto dark = ledpwm::gamma_table<3, 0>();
static_assert(dark[2] == 0);
static_assert(std::is_same_v<decltype(ledpwm::gamma_table<4, 9>()), std::array<std::uint16_t, 4>>);

int main() {
    const auto full = ledpwm::gamma_table<256, 65025>();
    for (std::size_t i = 0; i != 256; ++i)
        if (std::size_t{full[i]} != i * i) return 1;
    return 0;
}
