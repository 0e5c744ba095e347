#pragma once
#include <string>
#include <string_view>

namespace csv {
namespace detail {
inline void more(std::string&, char) {}

template <class T, class... Ts>
void more(std::string& line, char sep, const T& cell, const Ts&... cells) {
    line += sep;
    line += std::string_view(cell);
    detail::more(line, sep, cells...);
}
} // namespace detail

// One line of a table, with the separator between the cells.
template <class T, class... Ts>
std::string row([[maybe_unused]] char sep, const T& cell, const Ts&... cells) {
    std::string line;
    line += std::string_view(cell);
    detail::more(line, sep, cells...);
    return line;
}

} // namespace csv
