// Fault: clock.now() is read once per timer, not once per turn, so a running clock fires timers early in the turn's terms.
#include "lib.hpp"

struct sim_clock {
  cadence::ticks at = 100;
  cadence::ticks now() const { return at; }
};

struct slow_job {
  sim_clock* clock;
  cadence::ticks when;
  cadence::ticks fired_at = -1;
  cadence::ticks due() const { return when; }
  void fire(cadence::ticks now) {
    fired_at = now;
    clock->at += 50;
  }
};

int main() {
  sim_clock clock;
  slow_job a{&clock, 90}, b{&clock, 100}, c{&clock, 140};
  if (cadence::run_once(clock, a, b, c) != 2) return 1;
  return a.fired_at == 100 && b.fired_at == 100 && c.fired_at == -1 ? 0 : 2;
}
