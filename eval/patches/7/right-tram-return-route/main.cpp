#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Line, int... I>
bool line(std::integer_sequence<int, I...>) {
    constexpr int last = int(sizeof...(I)) - 1;
    using Back = transit::return_route<transit::route<(Line * 100 + I)...>>;
    return std::is_same_v<Back, transit::route<(Line * 100 + last - I)...>> && Back::length == sizeof...(I);
}

int main() {
    bool ok = true;
    ok &= line<1>(std::make_integer_sequence<int, 22>{});
    ok &= line<2>(std::make_integer_sequence<int, 24>{});
    ok &= line<3>(std::make_integer_sequence<int, 26>{});
    ok &= line<4>(std::make_integer_sequence<int, 28>{});
    ok &= line<5>(std::make_integer_sequence<int, 30>{});
    ok &= line<6>(std::make_integer_sequence<int, 32>{});
    ok &= line<7>(std::make_integer_sequence<int, 34>{});
    ok &= line<8>(std::make_integer_sequence<int, 36>{});
    ok &= line<9>(std::make_integer_sequence<int, 38>{});
    ok &= line<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
