#pragma once

namespace sched {

struct worker {
    int id;
    unsigned load;
};

// The worker that has the least to do.
inline worker& least_loaded(worker& only) noexcept { return only; }

template <class... Rest>
worker& least_loaded(worker& first, worker& second, Rest&... rest) noexcept {
    return sched::least_loaded(second.load < first.load ? second : first, rest...);
}

template <class... Workers>
int assign(unsigned cost, Workers&... workers) noexcept {
    worker& chosen = sched::least_loaded(workers...);
    chosen.load += cost;
    return chosen.id;
}

}  // namespace sched
