#include "lib.hpp"
#include <utility>
struct road { int cost; int id; };
struct rail { long cost; int id; };
struct ferry { unsigned cost; int id; };
template <class T, int... I>
constexpr int pick(std::integer_sequence<int, I...>) {
    const T options[] = {T{(I * 7 + 46) % 67, I}...};
    return routing::cheapest(options[I]...).id;
}
int main() {
    constexpr std::make_integer_sequence<int, 64> s{};
    constexpr bool ok = pick<road>(s) == 3 && pick<rail>(s) == 3 && pick<ferry>(s) == 3;
    return ok ? 0 : 1;
}
