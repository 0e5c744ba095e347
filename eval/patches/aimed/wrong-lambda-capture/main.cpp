#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t... I>
constexpr int render(std::index_sequence<I...>) {
    return dsp::chain(dsp::gain{I % 10 == 0 ? 2 : 1}...)(3);
}
constexpr int sample = render(std::make_index_sequence<40>{});
int main() { return sample == 48 ? 0 : 1; }
