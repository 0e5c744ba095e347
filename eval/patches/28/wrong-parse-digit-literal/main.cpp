#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    return units::number<2, (I % 2 ? '\'' : I == 2 * K ? '1' : '0')...>::value == 1ull << (63 - K);
}
int main() {
    std::make_index_sequence<127> s;
    return !(check<0>(s) && check<1>(s) && check<2>(s) && check<3>(s) && check<4>(s));
}
