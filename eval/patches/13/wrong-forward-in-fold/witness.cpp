// Slip: an rvalue event is forwarded to every subscriber, so later ones get a moved-from value.
#include "lib.hpp"
#include <vector>
struct inbox { std::vector<int> last; void receive(std::vector<int> v) { last = std::move(v); } };
int main() {
    inbox a, b;
    bus::publish(std::vector<int>{1, 2, 3}, a, b);
    return a.last.size() == 3 && b.last.size() == 3 ? 0 : 1;
}
