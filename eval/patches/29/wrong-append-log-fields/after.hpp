#pragma once
#include <cstddef>

namespace slog {
// Counts what a log line needs. Users add field() overloads beside their own types.
struct line {
  std::size_t bytes = 0;
  std::size_t fields = 0;
};

namespace detail {
template <class T>
void field(line& l, const T&) {
  l.bytes += sizeof(T);
  ++l.fields;
}

template <class... Ts>
void append_each([[maybe_unused]] line& l, const Ts&... values) {
  const int order[] = {0, (static_cast<void>(detail::field(l, values)), 0)...};
  static_cast<void>(order);
}
}  // namespace detail

template <class... Ts>
line measure(const Ts&... values) {
  line l;
  detail::append_each(l, values...);
  return l;
}
}  // namespace slog
