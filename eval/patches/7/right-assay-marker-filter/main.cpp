#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Number, int... I>
bool chromosome(std::integer_sequence<int, I...>) {
    constexpr long base = Number * 10000L;
    using P = assay::panel<(base + 10 * I)...>;
    return std::is_same_v<assay::within<base + 50, base + 80, P>, assay::panel<base + 50, base + 60, base + 70>> &&
           assay::within<base + 20, base + 9999, P>::size == sizeof...(I) - 2;
}

int main() {
    bool ok = true;
    ok &= chromosome<1>(std::make_integer_sequence<int, 22>{});
    ok &= chromosome<2>(std::make_integer_sequence<int, 24>{});
    ok &= chromosome<3>(std::make_integer_sequence<int, 26>{});
    ok &= chromosome<4>(std::make_integer_sequence<int, 28>{});
    ok &= chromosome<5>(std::make_integer_sequence<int, 30>{});
    ok &= chromosome<6>(std::make_integer_sequence<int, 32>{});
    ok &= chromosome<7>(std::make_integer_sequence<int, 34>{});
    ok &= chromosome<8>(std::make_integer_sequence<int, 36>{});
    ok &= chromosome<9>(std::make_integer_sequence<int, 38>{});
    ok &= chromosome<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
