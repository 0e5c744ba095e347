#include "lib.hpp"

#include <utility>

template <class... Strips>
bool trim_last(Strips... strips) {
    constexpr std::size_t last = sizeof...(Strips) - 1;
    desk::strip<last>(strips...).level += 3;
    return desk::strip<last>(strips...).output() == static_cast<int>(last) + 3 &&
           desk::strip<10>(strips...).output() == 10;
}

template <int Bus, int... Input>
bool check(std::integer_sequence<int, Input...>) {
    return trim_last(desk::Fader<Bus, Input>{}...);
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
