// Slip: the fold takes sizeof directly, so a user's specialisation of footprint<T> is ignored inside a longer list.
#include "lib.hpp"

struct Switches { bool on[16]; }; // stored as 16 bits and a key

namespace eeprom {
template <> struct footprint<Switches> { static constexpr std::size_t value = 3; };
}

int main() {
    return eeprom::footprint<char, Switches, char>::value == 7 ? 0 : 1;
}
