#include "meter.hpp"

template <int Bus, int Pin>
struct Port;

void Connect(const void* clock, const void* data, const void* select, const void* reset);

template <int... Buses>
static void ConnectAll(relay::Meter& meter, void* const* pins, std::integer_sequence<int, Buses...>) {
  (meter.Send(Connect, static_cast<Port<Buses, 0>*>(pins[0]), static_cast<Port<Buses, 1>*>(pins[1]),
              static_cast<Port<Buses, 2>*>(pins[2]), static_cast<Port<Buses, 3>*>(pins[3])),
   ...);
}

void BringUp(relay::Meter& meter, void* const* pins) {
  ConnectAll(meter, pins, std::make_integer_sequence<int, 56>{});
}

int Scale(relay::Meter& meter, int level) {
  return meter.Send([](int a, int b) { return a * b; }, level, 3);
}
