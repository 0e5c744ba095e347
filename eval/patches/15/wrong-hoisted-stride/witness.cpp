// Slip: the stride is read once up front, so a sink that changes it midway is ignored.
#include "lib.hpp"

int main() {
    ringlog::cursor c;
    auto back_off = [&](std::size_t) { c.stride *= 2; };
    ringlog::drain<3>(c, back_off);
    return c.position == 14 ? 0 : 1;
}
