#pragma once
namespace irqmap {

template <int Line, int Priority>
struct route {
    static constexpr int line = Line;
    static constexpr int priority = Priority;
};

inline constexpr int default_priority = 8;

// The priority of the first route for Line.
template <int Line, class... Routes>
inline constexpr int priority_of = default_priority;

template <int Line, class Route, class... Routes>
inline constexpr int priority_of<Line, Route, Routes...> =
    Route::line == Line ? Route::priority : priority_of<Line, Routes...>;

} // namespace irqmap
