// Fault: each part now goes to the result of the previous <<, not to the stream, so a derived stream's own overloads are lost.
#include "lib.hpp"
#include <sstream>

struct point { int x, y; };
struct verbose_stream : std::ostringstream {};

std::ostream& operator<<(std::ostream& os, const point&) { return os << "point"; }

verbose_stream& operator<<(verbose_stream& os, const point& p) {
  static_cast<std::ostream&>(os) << p.x << ',' << p.y;
  return os;
}

int main() {
  verbose_stream out;
  checkit::expect(false, out, "at ", point{1, 2});
  return out.str() == "at 1,2" ? 0 : 1;
}
