#include "lib.hpp"
#include <cstddef>
#include <utility>

struct page {
    int pins = 0;
    constexpr void pin() { ++pins; }
    constexpr void unpin() { --pins; }
};
struct scan {
    int runs = 0;
    constexpr void run() { ++runs; }
};
template <std::size_t... I>
constexpr bool query(std::index_sequence<I...>) {
    page pool[sizeof...(I)] = {};
    scan job;
    pager::with_pinned(job, pool[I]...);
    return job.runs == 1 && ((pool[I].pins == 0) && ...);
}
constexpr bool ok = query(std::make_index_sequence<48>{});
int main() { return ok ? 0 : 1; }
