#include "lib.hpp"
#include <utility>
template <class T, int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    T stamps[] = {T(100 + I)...};
    timeline::rebase(T(100), stamps[I]...);
    return ((stamps[I] == T(I)) && ...);
}
int main() {
    constexpr std::make_integer_sequence<int, 64> s{};
    constexpr bool ok = check<int>(s) && check<long>(s) && check<unsigned>(s) && check<double>(s);
    return ok ? 0 : 1;
}
