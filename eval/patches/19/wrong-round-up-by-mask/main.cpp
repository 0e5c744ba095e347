#include "lib.hpp"
#include <utility>

template <std::size_t Page, std::size_t... I>
constexpr std::size_t image(std::index_sequence<I...>) {
    return flashmap::footprint<Page, (I + 1)...>::value;
}
using records = std::make_index_sequence<128>;
static_assert(image<64>(records{}) == 64 * 64 + 64 * 128);
static_assert(image<128>(records{}) == 128 * 128);
static_assert(image<256>(records{}) == 128 * 256);
static_assert(image<512>(records{}) == 128 * 512);
int main() { return 0; }
