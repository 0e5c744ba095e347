#pragma once
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace csv {

namespace detail {
template <class... Rest>
void cells(std::string& out, std::string_view first, Rest... rest) {
    out += first;
    if constexpr (sizeof...(Rest) > 0) {
        out += ',';
        detail::cells(out, rest...);
    }
}
}  // namespace detail

// One line of comma-separated cells.
template <class First, class... Rest>
std::string row(const First& first, const Rest&... rest) {
    std::string out;
    detail::cells(out, std::string_view(first), std::string_view(rest)...);
    return out;
}

}  // namespace csv
