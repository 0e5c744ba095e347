#include "lib.hpp"
template <int K> struct node { int v; explicit node(int x) : v(x + K) {} };
template <int K> bool run() {
    alignas(node<K>) unsigned char raw[80 * sizeof(node<K>)];
    auto* p = arena::populate<80, node<K>>(raw, 5);
    return p[0].v == 5 + K && p[79].v == 5 + K;
}
int main() { return run<0>() && run<1>() && run<2>() && run<3>() ? 0 : 1; }
