// Slip: an rvalue event is forwarded to several subscribers, so later ones see it moved from.
#include "lib.hpp"
#include <vector>

int main() {
    int seen = 0;
    auto keep = [&seen](std::vector<int> v) { seen += static_cast<int>(v.size()); };
    bus::publish(std::vector<int>{1, 2, 3}, keep, keep, keep);
    return seen == 9 ? 0 : 1;
}
