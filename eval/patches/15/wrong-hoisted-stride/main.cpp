#include "lib.hpp"

int main() {
    std::size_t sum = 0, count = 0;
    auto add = [&](std::size_t slot) { sum += slot; };
    auto tally = [&](std::size_t) { ++count; };
    ringlog::cursor c{0, 2};
    ringlog::drain<100>(c, add);
    ringlog::rewind(c);
    ringlog::drain<120>(c, tally);
    return sum == 9900 && count == 120 && c.position == 240 ? 0 : 1;
}
