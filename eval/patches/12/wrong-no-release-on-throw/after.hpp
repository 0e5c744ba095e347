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
    for (std::size_t i = 0; i != N; ++i) ++pages[i].pins;
    job();
    for (std::size_t i = N; i != 0; --i) --pages[i - 1].pins;
}

} // namespace pagecache
