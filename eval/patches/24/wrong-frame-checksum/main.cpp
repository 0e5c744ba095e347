#include "lib.hpp"

template <unsigned Base, unsigned... I>
constexpr bool check(std::integer_sequence<unsigned, I...>) {
    return frame::checksum<static_cast<unsigned char>(Base + I)...>::value == (100 * Base + 4950) % 251;
}
int main() {
    std::make_integer_sequence<unsigned, 100> s;
    return check<0>(s) && check<10>(s) && check<50>(s) && check<150>(s) ? 0 : 1;
}
