#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Limit>
struct MaxPressure {
    constexpr bool trips(const interlock::Reading& r) const { return r.pressure_kpa > Limit; }
};

template <int Unit, int... I>
bool boiler(std::integer_sequence<int, I...>) {
    const interlock::Reading r{Unit * 100 - 15, 90};
    return interlock::first_trip(r, MaxPressure<Unit * 100 - I>{}...) == 16;
}

int main() {
    bool ok = true;
    ok &= boiler<1>(std::make_integer_sequence<int, 22>{});
    ok &= boiler<2>(std::make_integer_sequence<int, 24>{});
    ok &= boiler<3>(std::make_integer_sequence<int, 26>{});
    ok &= boiler<4>(std::make_integer_sequence<int, 28>{});
    ok &= boiler<5>(std::make_integer_sequence<int, 30>{});
    ok &= boiler<6>(std::make_integer_sequence<int, 32>{});
    ok &= boiler<7>(std::make_integer_sequence<int, 34>{});
    ok &= boiler<8>(std::make_integer_sequence<int, 36>{});
    ok &= boiler<9>(std::make_integer_sequence<int, 38>{});
    ok &= boiler<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
