#include "lib.hpp"

#include <utility>

constexpr wire::Word word(int link, int i) { return static_cast<wire::Word>(0x4500 + link * 256 + i * 3); }

template <int Link, int... I>
bool check(std::integer_sequence<int, I...>) {
    wire::Word sum = 0;
    for (int i = 0; i < static_cast<int>(sizeof...(I)); ++i) sum = wire::wrap_carry(std::uint32_t{sum} + word(Link, i));
    return wire::checksum<word(Link, I)...> == static_cast<wire::Word>(~sum);
}

int main() {
    bool ok = true;
    ok &= check<1>(std::make_integer_sequence<int, 22>{});
    ok &= check<2>(std::make_integer_sequence<int, 24>{});
    ok &= check<3>(std::make_integer_sequence<int, 26>{});
    ok &= check<4>(std::make_integer_sequence<int, 28>{});
    ok &= check<5>(std::make_integer_sequence<int, 30>{});
    ok &= check<6>(std::make_integer_sequence<int, 32>{});
    ok &= check<7>(std::make_integer_sequence<int, 34>{});
    ok &= check<8>(std::make_integer_sequence<int, 36>{});
    ok &= check<9>(std::make_integer_sequence<int, 38>{});
    ok &= check<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
