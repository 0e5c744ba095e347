#include "lib.hpp"
struct AddOne {
  AddOne() = default;
  AddOne(const AddOne&) = delete;
  int calls = 0;
  double process(float x) { ++calls; return x + 1.0; }
};

int main() {
  std::tuple<> empty;
  if (rack::run_chain(empty, 3.0f) != 3.0f) return 1;

  AddOne add;
  rack::Gain twice{2.0f};
  auto chain = std::tie(add, twice);
  if (rack::run_chain(chain, 3.0f) != 8.0f || add.calls != 1) return 2;
  if (rack::run_chain<1>(chain, 3.0f) != 6.0f || add.calls != 1) return 3;
  if (rack::run_chain<7>(chain, 3.0f) != 3.0f) return 4;

  const std::pair<rack::Gain, rack::Gain> fixed{twice, twice};
  if (rack::run_chain(fixed, 1.0f) != 4.0f) return 5;

  std::array<rack::UnitDelay, 300> line{};
  for (int t = 0; t < 302; ++t)
    if (rack::run_chain(line, t == 0 ? 1.0f : 0.0f) != (t == 300 ? 1.0f : 0.0f)) return 6;
  return 0;
}
