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

template <class Sink, class... Ts>
void put_rest([[maybe_unused]] Sink& sink, const Ts&... values) {
  const int order[] = {0, (detail::put(sink, values), 0)...};
  static_cast<void>(order);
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
