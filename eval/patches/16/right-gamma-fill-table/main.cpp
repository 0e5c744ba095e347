#include "lib.hpp"
#include <utility>

template <ledpwm::duty Peak>
bool channel() {
    constexpr auto table = ledpwm::gamma_table<64, Peak>();
    return table[0] == 0 && table[63] == Peak;
}
template <int... K>
bool all(std::integer_sequence<int, K...>) {
    return (channel<static_cast<ledpwm::duty>(1000 + 100 * K)>() && ...);
}

int main() { return all(std::make_integer_sequence<int, 24>{}) ? 0 : 1; }
