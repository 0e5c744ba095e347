// Slip: each slot is truncated to the unit before adding, instead of the sum being truncated once.
#include "lib.hpp"
int main() {
    using namespace std::chrono;
    return agenda::total<hours>(minutes(45), minutes(45), minutes(30)).count() == 2 ? 0 : 1;
}
