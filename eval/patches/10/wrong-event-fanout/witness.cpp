// Slip: an rvalue event is forwarded to several listeners, so the last gets a moved-from object.
#include "lib.hpp"
#include <vector>
int main() {
    int seen = 0;
    auto listener = [&](std::vector<int> v) { seen += static_cast<int>(v.size()); };
    bus::publish(std::vector<int>{1, 2, 3}, listener, listener, listener);
    return seen == 9 ? 0 : 1;
}
