#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    int taps[4] = {1, 2, 3, 4};
    dsp::copy_taps<3>(taps + 1, taps);
    return !(taps[1] == 1 && taps[2] == 2 && taps[3] == 3);
}
