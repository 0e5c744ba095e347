#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int P, std::size_t... I>
bool once(std::index_sequence<I...>) {
    return board::claims_v<static_cast<board::pin>(P), static_cast<board::pin>(I)...> == 1;
}
int main() {
    std::make_index_sequence<150> s;
    return !(once<3>(s) && once<40>(s) && once<77>(s) && once<100>(s) && once<149>(s));
}
