#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int, std::size_t> struct event {};
template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    return std::is_same_v<bus::queues_for_t<bus::list<event<K, I>...>>, bus::list<bus::queue<event<K, I>>...>>;
}
int main() {
    std::make_index_sequence<140> s;
    return !(check<0>(s) && check<1>(s) && check<2>(s));
}
