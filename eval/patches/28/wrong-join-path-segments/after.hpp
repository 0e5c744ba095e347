#pragma once

#include <string>
#include <string_view>

namespace route {

inline constexpr char separator = '/';

inline void join_into(std::string&) {}

// Appends the segments to `out`, with a separator between neighbours.
template <class Segment, class... Segments>
void join_into(std::string& out, const Segment& segment, const Segments&... segments) {
    const std::string_view parts[] = {std::string_view(segment), std::string_view(segments)...};
    const std::size_t start = out.size();
    for (std::string_view part : parts) {
        if (out.size() != start)
            out.push_back(separator);
        out.append(part);
    }
}

template <class... Segments>
std::string join(const Segments&... segments) {
    std::string out;
    route::join_into(out, segments...);
    return out;
}

} // namespace route
