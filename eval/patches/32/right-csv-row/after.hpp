#pragma once
#include <string>
#include <string_view>
#include <type_traits>

namespace csv {
namespace detail {

template <class T>
void put(std::string& out, const T& cell) {
    if constexpr (std::is_arithmetic_v<T>) {
        out += std::to_string(cell);
    } else {
        const std::string text{std::string_view(cell)};
        out.push_back('"');
        for (char c : text) out.append(c == '"' ? 2 : 1, c);
        out.push_back('"');
    }
}

}  // namespace detail

// Appends one line. Text is quoted, and numbers are not.
template <class First, class... Rest>
void write_row(std::string& out, const First& first, const Rest&... rest) {
    detail::put(out, first);
    const int in_order[] = {0, (out.push_back(','), detail::put(out, rest), 0)...};
    static_cast<void>(in_order);
    out.push_back('\n');
}

}  // namespace csv
