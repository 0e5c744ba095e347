#pragma once

#include <string>

namespace billing {

struct Text {
    const char* value;
    void print(std::string& out) const { out += value; }
};

namespace detail {
inline void print_rest(std::string&, char) {}

template <class Cell, class... Rest>
void print_rest(std::string& line, char separator, const Cell& cell, const Rest&... rest) {
    line += separator;
    cell.print(line);
    detail::print_rest(line, separator, rest...);
}
}  // namespace detail

// One line of a delimited export.
template <class First, class... Rest>
std::string row(char separator, const First& first, const Rest&... rest) {
    std::string line;
    first.print(line);
    detail::print_rest(line, separator, rest...);
    return line;
}

}  // namespace billing
