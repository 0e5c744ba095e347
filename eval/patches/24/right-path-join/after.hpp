#pragma once
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace paths {

namespace detail {
inline void add(std::string& out, std::string_view part) {
    if (part.empty()) return;
    if (!out.empty() && out.back() != '/') out += '/';
    out += part;
}
template <class... Views>
void add_all(std::string& out, Views... parts) {
    const std::string_view all[] = {std::string_view(), parts...};  // add() skips the empty one
    for (std::string_view part : all) detail::add(out, part);
}
}  // namespace detail

// Joins the non-empty parts with slashes.
template <class... Parts>
std::string join(const Parts&... parts) {
    std::string out;
    detail::add_all(out, std::string_view(parts)...);
    return out;
}

}  // namespace paths
