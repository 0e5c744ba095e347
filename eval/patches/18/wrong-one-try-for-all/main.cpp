#include "lib.hpp"
#include <utility>

struct counter {
    long* total;
    int weight;
    constexpr void operator()(long event) const { *total += event * weight; }
};

template <class Event, int... Is>
constexpr long broadcast(Event event, std::integer_sequence<int, Is...>) {
    long total = 0;
    return beacon::notify(event, counter{&total, Is}...) ? total : -1;
}

using listeners = std::make_integer_sequence<int, 64>;
static_assert(broadcast(1, listeners{}) == 2016);
static_assert(broadcast(2L, listeners{}) == 4032);
static_assert(broadcast(short{3}, listeners{}) == 6048);

int main() { return 0; }
