// Slip: if the job throws, the pages after the first stay pinned.
#include "lib.hpp"
struct page {
    int pins = 0;
    void pin() { ++pins; }
    void unpin() { --pins; }
};
struct io_error {};
struct failing { void run() { throw io_error{}; } };
int main() {
    page a, b;
    failing job;
    try { pager::with_pinned(job, a, b); } catch (const io_error&) {}
    return a.pins == 0 && b.pins == 0 ? 0 : 1;
}
