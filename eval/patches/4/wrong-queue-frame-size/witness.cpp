// Fault: the new helper is defined above the string_view overload of wire_size, so text fields count as sizeof(string_view).
#include "lib.hpp"

int main() {
  const std::string_view topic = "orders.europe.west.created.v2.eu";
  const std::size_t text = (4 + topic.size() + 3) / 4 * 4;
  return courier::frame_size(7, topic) == 8 + 4 + text ? 0 : 1;
}
