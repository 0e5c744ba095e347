#include "lib.hpp"
#include <utility>

template <unsigned Base, unsigned... Is>
int in_block(char32_t c, std::integer_sequence<unsigned, Is...>) {
    return lex::position<static_cast<char32_t>(Base + Is)...>(c);
}

int main() {
    using S = std::make_integer_sequence<unsigned, 128>;
    return in_block<0>(U'A', S{}) == 65 && in_block<0x370>(0x371, S{}) == 1 &&
                   in_block<0x400>(U'A', S{}) == -1 && in_block<0x600>(0x67F, S{}) == 127
               ? 0
               : 1;
}
