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
    static constexpr int value = -1;
};

template <unsigned Id, class R, class... Routes>
struct queue_for<Id, R, Routes...> {
    static constexpr int value = R::id == Id ? R::queue : queue_for<Id, Routes...>::value;
};

} // namespace canbus
