#include "lib.hpp"
#include <utility>

template <std::size_t Base, std::size_t... I>
constexpr std::size_t end_of(std::index_sequence<I...>) {
    return flash::image_end<Base, flash::partition<100 + I, 256>...>::value;
}

static_assert(end_of<0>(std::make_index_sequence<60>{}) == 59 * 256 + 159);
static_assert(end_of<4096>(std::make_index_sequence<50>{}) == 4096 + 49 * 256 + 149);
int main() { return 0; }
