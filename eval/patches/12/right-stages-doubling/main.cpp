#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct lowpass; struct highpass; struct allpass; struct notch;
int main() {
    return dsp::repeated<lowpass, 200>::order + dsp::repeated<highpass, 150>::order +
           dsp::repeated<allpass, 255>::order + dsp::repeated<notch, 128>::order == 733 ? 0 : 1;
}
