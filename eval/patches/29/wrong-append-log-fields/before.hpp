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

inline void append_each(line&) {}

template <class T, class... Rest>
void append_each(line& l, const T& value, const Rest&... rest) {
  field(l, value);
  detail::append_each(l, rest...);
}
}  // namespace detail

template <class... Ts>
line measure(const Ts&... values) {
  line l;
  detail::append_each(l, values...);
  return l;
}
}  // namespace slog
