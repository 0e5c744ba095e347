// Fault: handlers after the first match are now tried too, so a generic fallback's body is instantiated with an argument it cannot take.
#include "lib.hpp"

int main() {
  auto on_number = [](int n) { return n; };
  auto on_container = [](const auto& c) { return c.size(); };
  return hof::handler_index_v<int, decltype(on_number), decltype(on_container)> == 0 ? 0 : 1;
}
