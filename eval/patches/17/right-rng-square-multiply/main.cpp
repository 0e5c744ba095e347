#include "lib.hpp"

int main(int argc, char**) {
    const std::uint64_t seed = 2 * static_cast<std::uint64_t>(argc) + 1;
    std::uint64_t state = seed;
    for (int i = 0; i < 400; ++i) state = rng::next(state);
    return rng::jump<400>(seed) == state ? 0 : 1;
}
