#pragma once
#include <string>
#include <string_view>

namespace mqtt {

// Joins the levels of a topic with slashes.
template <class Level, class... Levels>
std::string topic(const Level& level, const Levels&... levels) {
    std::string out{std::string_view(level)};
    if constexpr (sizeof...(Levels) != 0) {
        out += '/';
        out += mqtt::topic(levels...);
    }
    return out;
}

}  // namespace mqtt
