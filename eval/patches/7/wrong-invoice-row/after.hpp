#pragma once

#include <string>

namespace billing {

struct Text {
    const char* value;
    void print(std::string& out) const { out += value; }
};

namespace detail {
inline std::string& next_cell(std::string& line, char separator) {
    if (!line.empty()) line += separator;
    return line;
}
}  // namespace detail

// One line of a delimited export.
template <class First, class... Rest>
std::string row(char separator, const First& first, const Rest&... rest) {
    std::string line;
    first.print(line);
    const int cells[] = {0, (static_cast<void>(rest.print(detail::next_cell(line, separator))), 0)...};
    (void)cells;
    (void)separator;
    return line;
}

}  // namespace billing
