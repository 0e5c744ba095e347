#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
  pipeline::context c;
  auto note = [](pipeline::context& x) { x.work = x.work * 10 + x.depth; };
  pipeline::run(c, note, note, note);
  return c.work != 123;
}
