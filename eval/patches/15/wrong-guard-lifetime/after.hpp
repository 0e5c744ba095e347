#pragma once
#include <cstddef>
#include <utility>

namespace shardlock {

template <class Mutex>
struct hold {
    explicit hold(Mutex& m) : mutex(m) { mutex.lock(); }
    hold(const hold&) = delete;
    ~hold() { mutex.unlock(); }
    Mutex& mutex;
};

template <std::size_t N, class Mutex, class Visit>
void sweep(Mutex* shards, Visit& visit) {
    if constexpr (N > 0) {
        for (std::size_t i = 0; i < N; ++i) {
            hold<Mutex> guard(shards[i]);
            visit(shards[i]);
        }
    }
}

} // namespace shardlock
