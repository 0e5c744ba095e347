#include "lib.hpp"
#include <cmath>
using audio::downmix;
using audio::Frame;
static_assert(downmix(Frame<1>{{2.5f}}) == 2.5f);
static_assert(downmix(Frame<128>{}, 3.0f) == 3.0f);
static_assert(downmix(Frame<3>{{1e20f, -1e20f, 1.0f}}) == 1.0f);
static_assert(downmix(Frame<2>{{1e20f, -1e20f}}, 1.0f) == 0.0f);
static_assert(noexcept(downmix(Frame<2>{})));
int main() {
    const Frame<2> silent{{-0.0f, -0.0f}};
    if (!std::signbit(downmix(silent, -0.0f))) return 1;
    if (std::signbit(downmix(silent))) return 2;
    const Frame<2> broken{{1.0f, std::nanf("")}};
    return std::isnan(downmix(broken)) ? 0 : 3;
}
