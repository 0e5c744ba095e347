#include "lib.hpp"

static void add(std::size_t i, void* sum) { *static_cast<std::size_t*>(sum) += i; }

int main() {
    std::size_t sum = 0;
    dsp::for_each_tap<64>(add, &sum);
    dsp::for_each_tap<96>(add, &sum);
    dsp::for_each_tap<128>(add, &sum);
    dsp::for_each_tap<160>(add, &sum);
    return sum == 2016 + 4560 + 8128 + 12720 ? 0 : 1;
}
