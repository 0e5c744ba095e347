#include "lib.hpp"
constexpr std::size_t digits() {
  std::size_t n = 0;
  stencil::for_each_tap<4>([&](auto tap) { n = n * 10 + decltype(tap)::value + 1; });
  return n;
}
static_assert(digits() == 1234);

static int live = 0;
struct Guard {
  Guard() { ++live; }
  ~Guard() { --live; }
};

struct Recorder {
  Recorder() = default;
  Recorder(const Recorder&) = delete;
  std::size_t next = 0;
  bool ok = true;
  Guard operator()(std::size_t i) & {
    ok = ok && i == next && live == 0;  // the previous result is already destroyed
    ++next;
    return Guard{};
  }
};

int main() {
  stencil::for_each_tap<0>(42);  // never called, so need not be callable
  stencil::for_each_tap<2>(Recorder{});
  Recorder r;
  stencil::for_each_tap<300>(r);
  return r.ok && r.next == 300 && live == 0 ? 0 : 1;
}
