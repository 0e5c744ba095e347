#pragma once
#include <cstddef>

namespace pagecache {

struct page { int pins = 0; };

struct pin {
    page& held;
    explicit pin(page& p) : held(p) { ++held.pins; }
    pin(const pin&) = delete;
    ~pin() { --held.pins; }
};

// Runs the job while N consecutive pages are pinned.

template <std::size_t N, class Job>
void with_pinned(page* pages, Job& job) {
    if constexpr (N == 0) {
        job();
    } else {
        pin guard(*pages);
        with_pinned<N - 1>(pages + 1, job);
    }
}

} // namespace pagecache
