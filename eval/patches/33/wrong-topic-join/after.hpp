#pragma once
#include <string>
#include <string_view>

namespace mqtt {

namespace detail {
inline void append_level(std::string& topic, std::string_view level) {
    if (!topic.empty()) topic += '/';
    topic += level;
}
} // namespace detail

template <class... Levels>
std::string make_topic(const Levels&... levels) {
    std::string topic;
    const int in_order[] = {0, (detail::append_level(topic, std::string_view(levels)), 0)...};
    (void)in_order;
    return topic;
}

} // namespace mqtt
