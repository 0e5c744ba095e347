#pragma once
#include <string>
#include <string_view>

namespace csv {
namespace detail {
inline void put(std::string& line, char sep, std::string_view cell) {
    if (!line.empty()) line += sep;
    line += cell;
}
} // namespace detail

// One line of a table, with the separator between the cells.
template <class T, class... Ts>
std::string row([[maybe_unused]] char sep, const T& cell, const Ts&... cells) {
    std::string line;
    line += std::string_view(cell);
    (detail::put(line, sep, std::string_view(cells)), ...);
    return line;
}

} // namespace csv
