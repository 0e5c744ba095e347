// Fault: a temporary order is forwarded to every listener, so the first by-value listener moves it away.
#include "lib.hpp"

#include <vector>

struct Blotter {
    std::size_t legs = 0;
    void on_order(std::vector<int> order) { legs = order.size(); }
};

int main() {
    Blotter front, back;
    desk::publish(std::vector<int>{100, -100, 50}, front, back);
    return front.legs == 3 && back.legs == 3 ? 0 : 1;
}
