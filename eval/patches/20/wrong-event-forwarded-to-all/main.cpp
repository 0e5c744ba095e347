#include "lib.hpp"
struct meter {
    long total = 0;
    constexpr void accept(long n) { total += n; }
};
template <int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    meter m[sizeof...(I)] = {};
    int tick = 4;
    fanout::publish(1, m[I]...);
    fanout::publish(2L, m[I]...);
    fanout::publish(tick, m[I]...);
    return ((m[I].total == 7) && ...);
}
int main() {
    constexpr bool ok = check(std::make_integer_sequence<int, 64>{});
    return ok ? 0 : 1;
}
