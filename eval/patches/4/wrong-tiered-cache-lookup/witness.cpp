// Fault: the result is now assigned, not constructed, so a Value that cannot be assigned (a map's pair<const K, V>) no longer compiles.
#include "lib.hpp"
#include <map>

using entry = std::map<int, int>::value_type;

struct map_tier {
  std::map<int, int> rows;
  std::optional<entry> find(int key) const {
    auto it = rows.find(key);
    if (it == rows.end()) return std::nullopt;
    return *it;
  }
};

int main() {
  map_tier hot, cold;
  cold.rows[3] = 30;
  const auto hit = strata::lookup<entry>(3, hot, cold);
  return hit && hit->first == 3 && hit->second == 30 ? 0 : 1;
}
