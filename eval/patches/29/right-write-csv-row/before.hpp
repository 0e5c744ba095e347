#pragma once
#include <cstddef>

namespace csv {
namespace detail {
// A sink has cell(value), comma() and newline().
template <class Sink, class T>
void put(Sink& sink, const T& value) {
  static_cast<void>(sink.comma());
  static_cast<void>(sink.cell(value));
}

template <class Sink>
void put_rest(Sink&) {}

template <class Sink, class T, class... Rest>
void put_rest(Sink& sink, const T& value, const Rest&... rest) {
  detail::put(sink, value);
  detail::put_rest(sink, rest...);
}
}  // namespace detail

template <class Sink, class First, class... Rest>
std::size_t write_row(Sink& sink, const First& first, const Rest&... rest) {
  static_cast<void>(sink.cell(first));
  detail::put_rest(sink, rest...);
  static_cast<void>(sink.newline());
  return 1 + sizeof...(Rest);
}
}  // namespace csv
