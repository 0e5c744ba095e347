#pragma once
#include <string_view>

namespace webmux {

struct route {
    std::string_view prefix;
    int handler;
    constexpr bool matches(std::string_view path) const { return path.substr(0, prefix.size()) == prefix; }
};

// The matching route with the longest prefix, or the fallback.
constexpr route pick(std::string_view, route fallback) { return fallback; }

template <class R, class... Rs>
constexpr route pick(std::string_view path, route fallback, const R& r, const Rs&... rest) {
    const route all[] = {r, rest...};
    for (const route& c : all) {
        if (!c.matches(path) || c.prefix.size() < fallback.prefix.size()) continue;
        fallback = c;
    }
    return fallback;
}

}  // namespace webmux
