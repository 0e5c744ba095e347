#pragma once
#include <string>
#include <string_view>

namespace csv {
namespace detail {

inline void put(std::string& out, long long number) { out += std::to_string(number); }
inline void put(std::string& out, std::string_view text) { out.append(text.data(), text.size()); }

}  // namespace detail

// Appends the cells, separated by commas, and ends the line.
template <class First, class... Rest>
void append_row(std::string& out, const First& first, const Rest&... rest) {
  detail::put(out, first);
  const int in_order[] = {0, (out.push_back(','), detail::put(out, rest), 0)...};
  static_cast<void>(in_order);
  out.push_back('\n');
}

}  // namespace csv
