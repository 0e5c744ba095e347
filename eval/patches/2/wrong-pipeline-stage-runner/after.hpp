#pragma once
#include <cstddef>
#include <utility>

namespace conveyor {

template <class Payload>
struct job {
    Payload payload{};
    std::size_t stages_started = 0;
};

// Runs each stage on the job's payload, one after another. What a stage returns is ignored.
template <class Payload, class... Stages>
void run_stages([[maybe_unused]] job<Payload>& work, Stages&&... stages) {
    [[maybe_unused]] const int in_order[] = {
        0, (++work.stages_started, static_cast<void>(std::forward<Stages>(stages)(work.payload)), 0)...};
}

}  // namespace conveyor
