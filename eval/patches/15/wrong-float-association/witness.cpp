// Slip: the tail is summed from the left instead of from the right, which rounds differently.
#include "lib.hpp"

int main() {
    using mixdesk::channel;
    constexpr float r = mixdesk::mix(channel{0.0f, 1.0f}, channel{1e-9f, 1.0f},
                                     channel{1.0f, 1.0f}, channel{1.0f, -1.0f});
    return r > 0.0f ? 0 : 1;
}
