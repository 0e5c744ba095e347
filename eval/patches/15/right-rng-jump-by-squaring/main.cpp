#include "lib.hpp"

int main(int argc, char**)
{
    const std::uint64_t seed = static_cast<std::uint64_t>(argc);
    const std::uint64_t streams[] = {dice::skip<150>(seed), dice::skip<300>(seed), dice::skip<450>(seed)};
    std::uint64_t state = seed;
    for (std::uint64_t stream : streams)
    {
        for (int i = 0; i < 150; ++i) state = dice::next(state);
        if (state != stream) return 1;
    }
    return 0;
}
