#include "lib.hpp"
#include <utility>

constexpr std::int16_t loud[] = {-32768, -32768, -32768};
constexpr std::int16_t ramp[] = {1, 2, 3};
static_assert(dsp::fir<-32768, -32768, -32768>(loud) == 3221225472LL);
static_assert(dsp::fir<100, 10, 1>(ramp) == 123);
static_assert(dsp::fir<-4>(ramp) == -4);

template <int... I>
std::int64_t long_filter(std::integer_sequence<int, I...>) {
    std::int16_t window[sizeof...(I)];
    for (auto& s : window) s = 1;
    return dsp::fir<I...>(window);
}
int main() { return long_filter(std::make_integer_sequence<int, 300>{}) == 44850 ? 0 : 1; }
