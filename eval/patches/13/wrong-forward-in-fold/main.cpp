#include "lib.hpp"
#include <utility>

template <int... I>
constexpr long broadcast(std::integer_sequence<int, I...>) {
    bus::tally t[sizeof...(I)] = {};
    bus::publish(3, t[I]...);
    return (t[I].total + ...);
}

static_assert(broadcast(std::make_integer_sequence<int, 60>{}) == 180);
int main() { return 0; }
