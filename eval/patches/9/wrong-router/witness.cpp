// Slip: the request is forwarded to every handler, so a by-value handler that declines moves it away from the next.
#include "lib.hpp"
#include <vector>

int main() {
    auto single = [](std::vector<int> body) { return body.size() == 1; };
    auto triple = [](std::vector<int> body) { return body.size() == 3; };
    return router::dispatch(std::vector<int>{1, 2, 3}, single, triple) ? 0 : 1;
}
