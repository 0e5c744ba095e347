#include "lib.hpp"
#include <utility>

template <int... I>
constexpr int deliveries(std::integer_sequence<int, I...>) {
    pubsub::counter<int> subs[sizeof...(I)] = {};
    pubsub::publish(7, subs[I]...);
    return (subs[I].seen + ...);
}

static_assert(deliveries(std::make_integer_sequence<int, 100>{}) == 100);
int main() { return 0; }
