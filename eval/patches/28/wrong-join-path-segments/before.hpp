#pragma once

#include <string>
#include <string_view>

namespace route {

inline constexpr char separator = '/';

inline void join_into(std::string&) {}

// Appends the segments to `out`, with a separator between neighbours.
template <class Segment, class... Segments>
void join_into(std::string& out, const Segment& segment, const Segments&... segments) {
    out.append(std::string_view(segment));
    if constexpr (sizeof...(Segments) > 0)
        out.push_back(separator);
    route::join_into(out, segments...);
}

template <class... Segments>
std::string join(const Segments&... segments) {
    std::string out;
    route::join_into(out, segments...);
    return out;
}

} // namespace route
