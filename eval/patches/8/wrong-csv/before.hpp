#pragma once
#include <string>

namespace csv {

namespace detail {
inline void append_rest(std::string&) {}

template <class Cell, class... Rest>
void append_rest(std::string& out, const Cell& cell, const Rest&... rest) {
    out += ',';
    out += cell;
    detail::append_rest(out, rest...);
}
} // namespace detail

// One line of a CSV file. The cells are already escaped.
template <class First, class... Rest>
std::string row(const First& first, const Rest&... rest) {
    std::string out;
    out += first;
    detail::append_rest(out, rest...);
    return out;
}

} // namespace csv
