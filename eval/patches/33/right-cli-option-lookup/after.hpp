#pragma once
#include <string_view>

namespace cli {

namespace detail {
template <class Name>
constexpr bool is_named(std::string_view arg, const Name& name) {
    return arg == std::string_view(name);
}
} // namespace detail

// The position of arg among names, or -1.
template <class... Names>
constexpr int find_option([[maybe_unused]] std::string_view arg, const Names&... names) {
    bool found = false;
    const bool seen[] = {(found = found || detail::is_named(arg, names))..., found};
    for (int i = 0; i < static_cast<int>(sizeof...(Names)); ++i)
        if (seen[i]) return i;
    return -1;
}

} // namespace cli
