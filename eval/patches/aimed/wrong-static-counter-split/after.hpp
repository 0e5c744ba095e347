#pragma once
#include <cstddef>

namespace stats {

// A group of process-wide counters, one for each tag.
template <class... Tags>
struct group {
    static constexpr std::size_t size = sizeof...(Tags);
    static void bump() {
        for (std::size_t i = 0; i != size; ++i) ++hits_[i];
    }
    static long total() {
        long sum = 0;
        for (std::size_t i = 0; i != size; ++i) sum += hits_[i];
        return sum;
    }

private:
    static inline long hits_[sizeof...(Tags) + 1] = {};
};

}  // namespace stats
