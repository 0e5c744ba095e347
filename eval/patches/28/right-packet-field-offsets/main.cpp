#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t W, std::size_t... I>
bool check(std::index_sequence<I...>) {
    return std::is_same_v<wire::offsets_t<wire::sizes<(I * 0 + W)...>>, wire::sizes<(I * W)...>>;
}
int main() {
    std::make_index_sequence<140> s;
    return !(check<1>(s) && check<2>(s) && check<4>(s) && check<8>(s));
}
