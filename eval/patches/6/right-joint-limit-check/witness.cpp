#include "lib.hpp"
#include <utility>

constexpr int pose[] = {5, -20};
static_assert(arm::within_limits<arm::Continuous>(pose));
static_assert(arm::within_limits<arm::Revolute<5, 5>, arm::Revolute<-20, 0>>(pose));
static_assert(!arm::within_limits<arm::Revolute<-20, 0>, arm::Revolute<5, 5>>(pose));
// The third angle does not exist and must not be read.
static_assert(!arm::within_limits<arm::Continuous, arm::Revolute<0, 1>, arm::Continuous>(pose));

static int calls = 0;
struct Counted {
  static int allows(int angle) { ++calls; return angle == 0 ? 2 : 0; }
};
template <std::size_t>
using CountedAt = Counted;

template <std::size_t... I>
bool stops_early(std::index_sequence<I...>) {
  int angles[sizeof...(I)] = {};
  calls = 0;
  if (!arm::within_limits<CountedAt<I>...>(angles) || calls != static_cast<int>(sizeof...(I))) return false;
  angles[3] = 1;
  calls = 0;
  return !arm::within_limits<CountedAt<I>...>(angles) && calls == 4;
}

int main() {
  if (!stops_early(std::make_index_sequence<6>{})) return 1;
  if (!stops_early(std::make_index_sequence<200>{})) return 2;
  return stops_early(std::make_index_sequence<280>{}) ? 0 : 3;
}
