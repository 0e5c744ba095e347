#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int First, int... I>
bool bus(std::integer_sequence<int, I...>) {
    using G = board::pin_group<(First + I)...>;
    const std::uint64_t expected = ((std::uint64_t{1} << sizeof...(I)) - 1) << First;
    return G::raised(0) == expected && G::lowered(expected | 1) == 1;
}

int main() {
    bool ok = true;
    ok &= bus<1>(std::make_integer_sequence<int, 22>{});
    ok &= bus<2>(std::make_integer_sequence<int, 24>{});
    ok &= bus<3>(std::make_integer_sequence<int, 26>{});
    ok &= bus<4>(std::make_integer_sequence<int, 28>{});
    ok &= bus<5>(std::make_integer_sequence<int, 30>{});
    ok &= bus<6>(std::make_integer_sequence<int, 32>{});
    ok &= bus<7>(std::make_integer_sequence<int, 34>{});
    ok &= bus<8>(std::make_integer_sequence<int, 36>{});
    ok &= bus<9>(std::make_integer_sequence<int, 38>{});
    ok &= bus<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
