#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int First, int... I>
bool issue(std::integer_sequence<int, I...>) {
    constexpr std::size_t n = sizeof...(I);
    const auto half_yearly = bonds::schedule_t<n, First>::months();
    const auto quarterly = bonds::schedule_t<n, First, 3>::months();
    return half_yearly[0] == First && half_yearly[n - 1] == First + 6 * (n - 1) && quarterly[n - 1] == First + 3 * (n - 1);
}

int main() {
    bool ok = true;
    ok &= issue<1>(std::make_integer_sequence<int, 22>{});
    ok &= issue<2>(std::make_integer_sequence<int, 24>{});
    ok &= issue<3>(std::make_integer_sequence<int, 26>{});
    ok &= issue<4>(std::make_integer_sequence<int, 28>{});
    ok &= issue<5>(std::make_integer_sequence<int, 30>{});
    ok &= issue<6>(std::make_integer_sequence<int, 32>{});
    ok &= issue<7>(std::make_integer_sequence<int, 34>{});
    ok &= issue<8>(std::make_integer_sequence<int, 36>{});
    ok &= issue<9>(std::make_integer_sequence<int, 38>{});
    ok &= issue<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
