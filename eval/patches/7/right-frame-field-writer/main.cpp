#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Kind, int... I>
bool message(std::integer_sequence<int, I...>) {
    std::uint8_t buffer[128] = {};
    const auto n = backhaul::write_frame(buffer, backhaul::Field<Kind * 20 + I, 2>{0x100 + I}...);
    return n == 3 * sizeof...(I) && buffer[0] == Kind * 20 && buffer[1] == 1 && buffer[n - 1] == sizeof...(I) - 1;
}

int main() {
    bool ok = true;
    ok &= message<1>(std::make_integer_sequence<int, 22>{});
    ok &= message<2>(std::make_integer_sequence<int, 24>{});
    ok &= message<3>(std::make_integer_sequence<int, 26>{});
    ok &= message<4>(std::make_integer_sequence<int, 28>{});
    ok &= message<5>(std::make_integer_sequence<int, 30>{});
    ok &= message<6>(std::make_integer_sequence<int, 32>{});
    ok &= message<7>(std::make_integer_sequence<int, 34>{});
    ok &= message<8>(std::make_integer_sequence<int, 36>{});
    ok &= message<9>(std::make_integer_sequence<int, 38>{});
    ok &= message<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
