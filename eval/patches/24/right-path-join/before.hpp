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
inline void add_all(std::string&) {}
template <class... Rest>
void add_all(std::string& out, std::string_view part, Rest... rest) {
    detail::add(out, part);
    detail::add_all(out, rest...);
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
