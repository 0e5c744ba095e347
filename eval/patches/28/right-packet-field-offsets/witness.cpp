#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<wire::offsets_t<wire::sizes<>>, wire::sizes<>>);
static_assert(std::is_same_v<wire::offsets_t<wire::sizes<4, 0, 2, 8>>, wire::sizes<0, 4, 4, 6>>);
template <std::size_t... I>
bool big(std::index_sequence<I...>) {
    return std::is_same_v<wire::offsets_t<wire::sizes<(I * 0 + 3)...>>, wire::sizes<(I * 3)...>>;
}
int main() { return !big(std::make_index_sequence<300>{}); }
