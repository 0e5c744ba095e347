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
  if constexpr (sizeof...(Rest) == 0) {
    out.push_back('\n');
  } else {
    out.push_back(',');
    csv::append_row(out, rest...);
  }
}

}  // namespace csv
