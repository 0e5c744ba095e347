#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int> struct plugin {};
template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    using all = plug::concat_t<plug::list<plugin<K>>,
                               std::conditional_t<I == 70, plug::list<plugin<0>>, plug::list<>>...>;
    return std::is_same_v<all, plug::list<plugin<K>, plugin<0>>>;
}
int main() {
    std::make_index_sequence<150> s;
    return !(check<1>(s) && check<2>(s) && check<3>(s) && check<4>(s) && check<5>(s));
}
