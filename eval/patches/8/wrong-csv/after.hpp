#pragma once
#include <string>

namespace csv {

namespace detail {
inline std::string& next_cell(std::string& out) {
    if (!out.empty()) out += ',';
    return out;
}
} // namespace detail

// One line of a CSV file. The cells are already escaped.
template <class First, class... Rest>
std::string row(const First& first, const Rest&... rest) {
    std::string out;
    out += first;
    ((detail::next_cell(out) += rest), ...);
    return out;
}

} // namespace csv
