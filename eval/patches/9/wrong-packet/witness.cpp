// Slip: the fold uses sizeof directly, so a user's specialisation for one field is ignored inside longer lists.
#include "lib.hpp"
#include <cstdint>

struct Uint24 { std::uint32_t value; };

namespace packet {
template <>
struct encoded_size<Uint24> {
    static constexpr std::size_t value = 3;
};
}

int main() { return packet::encoded_size<char, Uint24, char>::value == 5 ? 0 : 1; }
