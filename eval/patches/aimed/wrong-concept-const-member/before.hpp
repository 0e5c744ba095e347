#pragma once
#include <concepts>

namespace layout {

template <class W>
concept widget = requires(W& w) {
    { w.measure() } -> std::convertible_to<int>;
};

// The width of widgets that stand side by side.
constexpr int row_width() { return 0; }

template <widget W, widget... Ws>
constexpr int row_width(W&& w, Ws&&... ws) {
    const int own = w.measure();
    return own + layout::row_width(ws...);
}

}  // namespace layout
