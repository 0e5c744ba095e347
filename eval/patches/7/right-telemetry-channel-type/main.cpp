#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Craft, int Id>
struct Sensor {};

template <int Craft, int... I>
bool craft(std::integer_sequence<int, I...>) {
    using F = downlink::frame<Sensor<Craft, I>...>;
    return (std::is_same_v<downlink::channel_t<I, F>, Sensor<Craft, I>> && ...) &&
           std::is_same_v<downlink::channel_t<F::channel_count, F>, downlink::spare>;
}

int main() {
    bool ok = true;
    ok &= craft<1>(std::make_integer_sequence<int, 22>{});
    ok &= craft<2>(std::make_integer_sequence<int, 24>{});
    ok &= craft<3>(std::make_integer_sequence<int, 26>{});
    ok &= craft<4>(std::make_integer_sequence<int, 28>{});
    ok &= craft<5>(std::make_integer_sequence<int, 30>{});
    ok &= craft<6>(std::make_integer_sequence<int, 32>{});
    ok &= craft<7>(std::make_integer_sequence<int, 34>{});
    ok &= craft<8>(std::make_integer_sequence<int, 36>{});
    ok &= craft<9>(std::make_integer_sequence<int, 38>{});
    ok &= craft<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
