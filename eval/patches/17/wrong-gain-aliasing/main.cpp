#include "lib.hpp"
template <class T> bool run() {
    T block[96];
    for (T& x : block) x = 8;
    dsp::normalise<96>(block, T(4));
    return block[0] == 2 && block[95] == 2;
}
int main() { return run<int>() && run<long>() && run<float>() && run<double>() ? 0 : 1; }
