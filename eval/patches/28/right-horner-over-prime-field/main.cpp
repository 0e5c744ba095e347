#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::uint32_t K, std::uint32_t... I>
bool check(std::integer_sequence<std::uint32_t, I...>) {
    return gf::evaluate<(I + K)...>(1) == 11175 + 150 * K && gf::evaluate<(I + K)...>(0) == K;
}
int main() {
    std::make_integer_sequence<std::uint32_t, 150> s;
    return !(check<1>(s) && check<2>(s) && check<3>(s) && check<4>(s));
}
