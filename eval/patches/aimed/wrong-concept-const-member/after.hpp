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
    int total = w.measure();
    auto add = [&total](const auto& next) {
        const int own = next.measure();
        total += own;
    };
    (add(ws), ...);
    return total;
}

}  // namespace layout
