#include "lib.hpp"
#include <utility>

template <std::size_t N> struct block { char bytes[N]; };
template <std::size_t Bytes, std::size_t... I>
constexpr std::size_t pick(std::index_sequence<I...>) {
    return poolpick::first_fit<Bytes, block<8 * (I + 1)>...>;
}
using classes = std::make_index_sequence<64>;
static_assert(pick<200>(classes{}) == 24);
static_assert(pick<320>(classes{}) == 39);
static_assert(pick<400>(classes{}) == 49);
static_assert(pick<480>(classes{}) == 59);
static_assert(pick<512>(classes{}) == 63);
static_assert(pick<999>(classes{}) == 64);
int main() { return 0; }
