#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int held = 0;
template <int> struct latch { void lock() { ++held; } void unlock() { --held; } };
template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    latch<K> l[sizeof...(I)];
    int seen = 0;
    auto body = [&] { seen = held; };
    txn::with_locks(body, l[I]...);
    return seen == int(sizeof...(I)) && held == 0;
}
int main() {
    std::make_index_sequence<100> s;
    return !(check<0>(s) && check<1>(s) && check<2>(s) && check<3>(s));
}
