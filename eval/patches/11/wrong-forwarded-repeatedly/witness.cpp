// Slip: the event is forwarded to every subscriber, not just the last, so later ones get a moved-from value.
#include "lib.hpp"
#include <vector>

int main() {
    int total = 0;
    auto keep = [&](std::vector<int> v) { total += static_cast<int>(v.size()); };
    pubsub::publish(std::vector<int>{1, 2, 3}, keep, keep);
    return total == 6 ? 0 : 1;
}
