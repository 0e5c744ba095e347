#pragma once
#include <cstddef>

namespace pipeline {
// Tracks how deeply the passes are nested, for diagnostics.
struct context {
  int depth = 0;
  long work = 0;
};

class scope {
 public:
  explicit scope(context& c) noexcept : c_(c) { ++c_.depth; }
  ~scope() { --c_.depth; }
  scope(const scope&) = delete;
  scope& operator=(const scope&) = delete;

 private:
  context& c_;
};

inline void run(context&) {}

template <class Pass, class... Rest>
void run(context& c, const Pass& pass, const Rest&... rest) {
  scope entered(c);
  pass(c);
  pipeline::run(c, rest...);
}
}  // namespace pipeline
