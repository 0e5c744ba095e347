// Edges: no handlers, the first taker wins, later ones are not asked, explicit bool, const, 300 handlers.
#include "lib.hpp"
#include <cstddef>
#include <utility>

using h2route::Frame;
struct Answer { bool yes; explicit operator bool() const { return yes; } };
struct Probe {
  bool wants = false;
  int asked = 0, handled = 0;
  Answer accepts(const Frame&) & { ++asked; return {wants}; }
  void handle(const Frame&) & { ++handled; }
};
struct OnlyConst {
  bool accepts(const Frame&) { return false; }
  bool accepts(const Frame&) const { return true; }
  void handle(const Frame&) const {}
};

template <std::size_t... I> int many(const Frame& f, Probe* p, std::index_sequence<I...>) {
  return h2route::route(f, p[I]...);
}

int main() {
  const Frame f{0, 4, 1, 0};
  if (h2route::route(f) != h2route::unhandled) return 1;
  Probe a, b{true}, c{true};
  if (h2route::route(f, a, b, c) != 1) return 2;
  if (a.asked != 1 || a.handled != 0 || b.asked != 1 || b.handled != 1 || c.asked != 0) return 3;
  if (h2route::route(f, a, a, Probe{}) != h2route::unhandled || a.asked != 3) return 4;
  const OnlyConst k{};
  if (h2route::route(f, OnlyConst{}, k) != 1) return 5;
  Probe p[300];
  p[290].wants = true;
  if (many(f, p, std::make_index_sequence<300>{}) != 290 || p[289].asked != 1 || p[291].asked != 0) return 6;
  return 0;
}
