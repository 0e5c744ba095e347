#include "lib.hpp"

template <class T, std::size_t N>
constexpr bool check() {
    T a[N] = {}, b[N] = {};
    b[N - 1] = 1;
    return keyorder::key_less<N>(a, b) && !keyorder::key_less<N>(b, a) && !keyorder::key_less<N>(a, a);
}
static_assert(check<char, 128>());
static_assert(check<int, 128>());
static_assert(check<unsigned, 96>());
static_assert(check<long, 64>());
int main() { return 0; }
