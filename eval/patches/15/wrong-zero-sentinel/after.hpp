#pragma once
namespace irqmap {

template <int Line, int Priority>
struct route {
    static constexpr int line = Line;
    static constexpr int priority = Priority;
};

inline constexpr int default_priority = 8;

namespace detail {
template <class... Routes>
constexpr int find_priority(int line) {
    const int lines[] = {Routes::line..., 0};
    const int priorities[] = {Routes::priority..., 0};
    int found = 0;
    for (unsigned i = 0; i != sizeof...(Routes) && !found; ++i)
        if (lines[i] == line) found = priorities[i];
    return found ? found : default_priority;
}
} // namespace detail

// The priority of the first route for Line.
template <int Line, class... Routes>
inline constexpr int priority_of = detail::find_priority<Routes...>(Line);

} // namespace irqmap
