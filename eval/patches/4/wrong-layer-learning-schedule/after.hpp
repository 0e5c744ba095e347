#pragma once
#include <utility>

namespace gradient {

struct linear_decay {
    float start, slope;
    float operator()(int step) const { return start - slope * static_cast<float>(step); }
};

template <int Units, class Schedule = linear_decay>
class dense {
public:
    void set_schedule(Schedule s) { schedule_ = std::move(s); }
    float learning_rate(int step) const { return schedule_(step); }

private:
    Schedule schedule_{};
};

namespace detail {
template <class Schedule, class... Layers>
void assign_each([[maybe_unused]] Schedule&& schedule, Layers&... layers) {
    const int in_order[] = {0, (static_cast<void>(layers.set_schedule(std::forward<Schedule>(schedule))), 0)...};
    static_cast<void>(in_order);
}
}  // namespace detail

// Trains all the given layers on one learning-rate schedule.
template <class Schedule, class... Layers>
void use_schedule(Schedule&& schedule, Layers&... layers) {
    detail::assign_each(std::forward<Schedule>(schedule), layers...);
}

}  // namespace gradient
