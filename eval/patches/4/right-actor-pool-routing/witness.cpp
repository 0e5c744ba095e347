// Edges: no actors, order, early stop, explicit-bool receipts, const actors, throws, 300 actors.
#include "lib.hpp"
#include <utility>

static int alive = 0;
static int trace = 0;

struct receipt {
  bool ok;
  explicit receipt(bool b) : ok(b) { ++alive; }
  receipt(const receipt&) = delete;
  ~receipt() { --alive; }
  explicit operator bool() const { return ok; }
};

struct picky {
  int id;
  bool takes;
  receipt offer(int) {
    trace = trace * 10 + (alive == 0 ? id : 9);
    return receipt(takes);
  }
};

struct two_faced {
  constexpr bool offer(int) { return false; }
  constexpr bool offer(int) const { return true; }
};

struct crashing {
  bool offer(int) { throw 7; }
};

struct numbered {
  int id;
  bool offer(int m) const { return m == id; }
};

template <std::size_t... I>
std::size_t many(int m, std::index_sequence<I...>) {
  numbered all[] = {numbered{static_cast<int>(I)}...};
  return troupe::route(m, all[I]...);
}

static_assert(troupe::route(1) == 0);

int main() {
  picky a{1, false}, b{2, true}, c{3, true};
  if (troupe::route(0, a, a, b, c) != 2 || trace != 112) return 1;
  two_faced m;
  const two_faced k{};
  if (troupe::route(0, m, k) != 1 || troupe::route(0, m, m) != 2) return 2;
  crashing x;
  trace = 0;
  try {
    troupe::route(0, a, x, b);
    return 3;
  } catch (int) {
  }
  if (trace != 1) return 4;
  if (many(290, std::make_index_sequence<300>{}) != 290) return 5;
  if (many(-1, std::make_index_sequence<300>{}) != 300) return 6;
  return alive;
}
