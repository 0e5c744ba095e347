#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int> struct term { double joules; };
template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) { return md::total(term<K>{double(I)}...).joules == 7140.0; }
int main() {
    std::make_index_sequence<120> s;
    return !(check<0>(s) && check<1>(s) && check<2>(s) && check<3>(s));
}
