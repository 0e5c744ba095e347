#include "lib.hpp"
#include <utility>
// Jump-ahead multipliers of a linear congruential generator; each must be odd.
template <class T, unsigned... I>
constexpr bool all_odd(std::integer_sequence<unsigned, I...>) {
    return ((numerix::power<1000003u * (2 * I + 1)>(T(1664525)) % 2 == 1) && ...);
}
int main() {
    constexpr std::make_integer_sequence<unsigned, 24> s{};
    constexpr bool ok = all_odd<unsigned>(s) && all_odd<unsigned long>(s) && numerix::power<5>(3u) == 243u;
    return ok ? 0 : 1;
}
