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

namespace detail {
template <class Pass>
void run_one(context& c, const Pass& pass) {
  scope entered(c);
  pass(c);
}
}  // namespace detail

template <class Pass, class... Rest>
void run(context& c, const Pass& pass, const Rest&... rest) {
  const int order[] = {(detail::run_one(c, pass), 0), (detail::run_one(c, rest), 0)...};
  static_cast<void>(order);
}
}  // namespace pipeline
