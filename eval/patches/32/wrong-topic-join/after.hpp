#pragma once
#include <string>
#include <string_view>

namespace mqtt {

// Joins the levels of a topic with slashes.
template <class Level, class... Levels>
std::string topic(const Level& level, const Levels&... levels) {
    const std::string_view parts[] = {std::string_view(level), std::string_view(levels)...};
    std::string out;
    for (std::string_view part : parts) {
        if (!out.empty()) out += '/';
        out += part;
    }
    return out;
}

}  // namespace mqtt
