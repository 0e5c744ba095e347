// Slip: the RAII guards became two loops, so the pages stay pinned if the job throws.
#include "lib.hpp"

struct io_error {};

int main() {
    pagecache::page pages[3];
    auto job = [] { throw io_error{}; };
    try { pagecache::with_pinned<3>(pages, job); } catch (const io_error&) {}
    return pages[0].pins == 0 && pages[2].pins == 0 ? 0 : 1;
}
