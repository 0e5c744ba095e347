#include "lib.hpp"
template <class T, int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    T table[sizeof...(I)][2] = {{T(I), T(I + 1)}...};
    columnar::swap_rows(0, 1, table[I]...);
    return ((table[I][0] == T(I + 1) && table[I][1] == T(I)) && ...);
}
int main() {
    constexpr std::make_integer_sequence<int, 56> s{};
    constexpr bool ok = check<int>(s) && check<float>(s) && check<short>(s) && check<long>(s);
    return ok ? 0 : 1;
}
