#include "lib.hpp"

constexpr std::int16_t h[] = {1, 10, 100}, x[] = {1, 2, 3};
constexpr std::int16_t low[] = {-32768, -32768, -32768, -32768};
static_assert(dsp::convolve<1>(h, x) == 1);
static_assert(dsp::convolve<3>(h, x) == 123);
static_assert(dsp::convolve<4>(low, low) == 4294967296LL);
static_assert(noexcept(dsp::convolve<3>(h, x)));
template <std::size_t N> concept Supported = requires { dsp::convolve<N>(h, x); };
static_assert(!Supported<0> && Supported<128> && !Supported<129>);

int main() {
    std::int16_t ones[128];
    for (auto& v : ones) v = 1;
    return dsp::convolve<128>(ones, ones) == 128 ? 0 : 1;
}
