#include "lib.hpp"
template <class T, std::size_t N>
constexpr bool check() {
    T a[N] = {}, b[N] = {};
    for (std::size_t i = 0; i != N; ++i) {
        a[i] = T(i + 1);
        b[i] = T(2);
    }
    return linalg::dot<N>(a, b) == T(N * (N + 1));
}
int main() {
    constexpr bool ok = check<int, 96>() && check<long, 64>() && check<float, 48>() && check<double, 80>();
    return ok ? 0 : 1;
}
