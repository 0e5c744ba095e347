#pragma once
#include <string_view>

namespace cli {

namespace detail {
template <class Name>
constexpr bool is_named(std::string_view arg, const Name& name) {
    return arg == std::string_view(name);
}
} // namespace detail

namespace detail {
constexpr int find_from(int, std::string_view) { return -1; }

template <class Name, class... Rest>
constexpr int find_from(int at, std::string_view arg, const Name& name, const Rest&... rest) {
    return detail::is_named(arg, name) ? at : detail::find_from(at + 1, arg, rest...);
}
} // namespace detail

// The position of arg among names, or -1.
template <class... Names>
constexpr int find_option(std::string_view arg, const Names&... names) {
    return detail::find_from(0, arg, names...);
}

} // namespace cli
