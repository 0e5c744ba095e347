#pragma once

namespace canbus {

template <unsigned Id, int Queue>
struct route {
    static constexpr unsigned id = Id;
    static constexpr int queue = Queue;
};

// The queue that takes a frame, or -1.
template <unsigned Id, class... Routes>
struct queue_for {
    static constexpr int value = [] {
        int found = -1;
        ((found = Routes::id == Id ? Routes::queue : found), ...);
        return found;
    }();
};

} // namespace canbus
