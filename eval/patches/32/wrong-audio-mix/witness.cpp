#include "lib.hpp"

int main() {
    const std::int16_t frame[] = {30000, 30000, -20000};
    return audio::mix<256, 256, 256>(frame) == 12767 ? 0 : 1;
}
