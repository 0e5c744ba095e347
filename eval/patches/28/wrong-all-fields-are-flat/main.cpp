#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t> struct same { using type = T; };
template <class Last, std::size_t... I>
bool flat(std::index_sequence<I...>) {
    return serial::strategy_for<typename same<int, I>::type..., Last> == serial::strategy::bytewise;
}
int main() {
    std::make_index_sequence<150> s;
    return !(flat<char>(s) && flat<double>(s) && flat<long>(s) && flat<short>(s) && !flat<int*>(s));
}
