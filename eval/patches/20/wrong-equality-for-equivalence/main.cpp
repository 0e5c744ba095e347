#include "lib.hpp"
template <class T, std::size_t N>
constexpr bool check() {
    T a[N] = {}, b[N] = {};
    b[N - 1] = 1;
    return sortkey::key_less(a, b) && !sortkey::key_less(b, a) && !sortkey::key_less(a, a);
}
int main() {
    constexpr bool ok = check<int, 48>() && check<char, 64>() && check<long, 32>() && check<unsigned, 80>();
    return ok ? 0 : 1;
}
