#include "lib.hpp"
#include <utility>

template <std::size_t Granule, std::size_t... Is>
constexpr std::size_t pool(std::index_sequence<Is...>) {
    return arena::footprint<Granule, (Is + 1)...>::value;
}

using blocks = std::make_index_sequence<64>;
static_assert(pool<1>(blocks{}) == 2080);
static_assert(pool<8>(blocks{}) == 2304);
static_assert(pool<16>(blocks{}) == 2560);
static_assert(pool<32>(blocks{}) == 3072);
static_assert(pool<64>(blocks{}) == 4096);

int main() { return 0; }
