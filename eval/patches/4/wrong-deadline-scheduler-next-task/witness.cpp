// Fault: among tasks with the same earliest deadline, the last listed is now chosen, where it was the first.
#include "lib.hpp"

struct housekeeping { static constexpr std::uint64_t deadline_us = 9000; };
struct read_sensor { static constexpr std::uint64_t deadline_us = 1000; };
struct drive_motor { static constexpr std::uint64_t deadline_us = 1000; };

int main() {
  using set = edf::ready_set<housekeeping, read_sensor, drive_motor>;
  return std::is_same_v<set::next, read_sensor> ? 0 : 1;
}
