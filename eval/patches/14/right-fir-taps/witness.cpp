#include "lib.hpp"
#include <type_traits>
using dsp::convolve;
using dsp::window;

constexpr window<1> single{{-3}};
constexpr window<3> h{{1, 2, 3}}, x{{100, 10, 1}};
static_assert(convolve(single, single) == 9);
static_assert(convolve(h, x) == 321);
static_assert(noexcept(convolve(h, x)));
static_assert(std::is_same_v<decltype(convolve(h, x)), std::int64_t>);

int main() {
    window<255> loud{};
    for (auto& s : loud.q15) s = -32768;
    return convolve(loud, loud) == 255 * (std::int64_t{1} << 30) ? 0 : 1;
}
