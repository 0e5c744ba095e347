#include "lib.hpp"
#include <utility>

template <int, int> struct Event;
template <class> struct Slot;
template <class> struct Queue;

template <int Bus, int... I>
constexpr unsigned wire(std::integer_sequence<int, I...>) {
    using Slots = relay::WrapEachT<Slot, relay::EventList<Event<Bus, I>...>>;
    return relay::WrapEachT<Queue, Slots>::count;
}
template <int... Bus>
unsigned all(std::integer_sequence<int, Bus...>) { return (wire<Bus>(std::make_integer_sequence<int, 50>{}) + ...); }

int main() { return all(std::make_integer_sequence<int, 20>{}) == 1000 ? 0 : 1; }
