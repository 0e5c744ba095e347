#include "lib.hpp"
#include <utility>

using u64 = unsigned long long;
constexpr u64 slow(u64 x, unsigned n) {
    u64 r = 1;
    while (n--) r *= x;
    return r;
}
template <unsigned N> constexpr u64 jump = numkit::ipow<N>(3ull);
template <unsigned... I>
bool check(std::integer_sequence<unsigned, I...>) {
    const u64 got[] = {jump<I * 1021 + 7>...};
    for (unsigned i = 0; i < sizeof...(I); ++i)
        if (got[i] != slow(3, i * 1021 + 7)) return false;
    return true;
}
int main() { return check(std::make_integer_sequence<unsigned, 100>{}) ? 0 : 1; }
