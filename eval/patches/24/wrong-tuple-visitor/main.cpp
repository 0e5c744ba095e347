#include "lib.hpp"

template <int K>
struct adder {
    long sum = 0;
    void operator()(long v) { sum += K * v; }
};
template <int K, class Tuple>
bool one(Tuple& t) {
    adder<K> a;
    walk::for_each(t, a);
    return a.sum == K * 276;
}
template <int... I>
bool check(std::integer_sequence<int, I...>) {
    auto t = std::make_tuple(I...);
    return (one<I>(t) && ...);
}
int main() { return check(std::make_integer_sequence<int, 24>{}) ? 0 : 1; }
