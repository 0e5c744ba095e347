#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned K, unsigned... I>
bool check(std::integer_sequence<unsigned, I...>) { return irq::mask<(I % K)...>::value == (1ull << K) - 1; }
int main() {
    std::make_integer_sequence<unsigned, 140> s;
    return !(check<31>(s) && check<40>(s) && check<48>(s) && check<63>(s));
}
