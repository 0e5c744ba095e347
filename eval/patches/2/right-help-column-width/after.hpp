#pragma once
#include <cstddef>

namespace argot {

// An option is a type with constexpr static functions name() and metavar(); a switch has a null metavar.
template <class... Options>
struct option_set {};

namespace detail {
constexpr std::size_t length(const char* s) {
    std::size_t n = 0;
    while (s[n] != '\0') ++n;
    return n;
}

// "--name" or "--name=METAVAR"
constexpr std::size_t label_width(const char* name, const char* metavar) {
    return 2 + length(name) + (metavar ? 1 + length(metavar) : 0);
}

template <class... Options>
constexpr std::size_t widest(option_set<Options...>) {
    const std::size_t widths[] = {0, detail::label_width(Options::name(), Options::metavar())...};
    std::size_t best = 0;
    for (std::size_t w : widths)
        if (best < w) best = w;
    return best;
}
}  // namespace detail

// The column at which descriptions start in --help.
template <class... Options>
constexpr std::size_t help_column(option_set<Options...> options, std::size_t gutter = 2) {
    return detail::widest(options) + gutter;
}

}  // namespace argot
