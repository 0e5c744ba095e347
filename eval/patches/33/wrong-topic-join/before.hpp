#pragma once
#include <string>
#include <string_view>

namespace mqtt {

namespace detail {
inline void append_levels(std::string&) {}

template <class Level, class... Rest>
void append_levels(std::string& topic, const Level& level, const Rest&... rest) {
    topic += std::string_view(level);
    if (sizeof...(Rest) != 0) topic += '/';
    detail::append_levels(topic, rest...);
}
} // namespace detail

template <class... Levels>
std::string make_topic(const Levels&... levels) {
    std::string topic;
    detail::append_levels(topic, levels...);
    return topic;
}

} // namespace mqtt
