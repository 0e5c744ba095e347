#include "lib.hpp"

template <class T, std::size_t N>
bool check() {
    T from[N], to[N] = {};
    for (std::size_t i = 0; i < N; ++i) from[i] = T(i % 100);
    lzcore::copy_forward<N>(to, from);
    return to[1] == T(1) && to[N - 1] == T((N - 1) % 100);
}
int main() {
    return check<unsigned char, 128>() && check<short, 96>() && check<int, 96>() && check<long, 64>() ? 0 : 1;
}
