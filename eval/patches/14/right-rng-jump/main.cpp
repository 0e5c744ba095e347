#include "lib.hpp"

int main() {
    std::uint32_t state = 12345;
    for (int i = 0; i < 400; ++i) state = lehmer::mul(state, 48271);
    return lehmer::jump<400>(12345) == state && lehmer::jump<150>(lehmer::jump<250>(12345)) == state ? 0 : 1;
}
