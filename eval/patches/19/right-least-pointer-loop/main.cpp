#include "lib.hpp"
#include <utility>

template <int Event>
struct lap {
    int ms;
    constexpr bool operator<(const lap& other) const { return ms < other.ms; }
};

template <int Event, int... Is>
bool race(std::integer_sequence<int, Is...>)
{
    const lap<Event> laps[] = {lap<Event>{100 + (Is - Event) * (Is - Event)}...};
    return &podium::least(laps[Is]...) == &laps[Event];
}

template <int... Events>
bool meeting(std::integer_sequence<int, Events...>)
{
    return (race<Events>(std::make_integer_sequence<int, 32>{}) && ...);
}

int main() { return meeting(std::make_integer_sequence<int, 24>{}) ? 0 : 1; }
