#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int K, int... I>
bool check(std::integer_sequence<int, I...>) { return stencil::upper_reach_v<stencil::shape<(I - K)...>> == 140 - K; }
int main() {
    std::make_integer_sequence<int, 141> s;
    return !(check<0>(s) && check<10>(s) && check<70>(s) && check<100>(s));
}
