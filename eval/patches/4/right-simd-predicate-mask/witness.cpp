// Edges: no lanes, 64 lanes, mixed types, explicit conversions, and their order.
#include "lib.hpp"
#include <utility>

int order = 0;
struct lane_ref {
    int id;
    bool on;
    explicit operator bool() const { order = order * 10 + id; return on; }
};
template <std::size_t... I> constexpr auto top(std::index_sequence<I...>) { return vecmask::setr_mask((I == 63)...); }
template <std::size_t... I> constexpr auto all(std::index_sequence<I...>) { return vecmask::setr_mask((I + 1)...); }

static_assert(vecmask::setr_mask().bits == 0);
static_assert(vecmask::setr_mask(-1).bits == 1);
static_assert(vecmask::setr_mask(2, 0L, 0.5, false, 256u).bits == 21);
static_assert(top(std::make_index_sequence<64>{}).bits == (1ULL << 63));
static_assert(all(std::make_index_sequence<64>{}).count() == 64);

int main() {
    const auto m = vecmask::setr_mask(lane_ref{1, true}, lane_ref{2, false}, lane_ref{3, true});
    if (m.bits != 5 || order != 123) return 1;
    int* none = nullptr;
    int* some = &order;
    return vecmask::setr_mask(none, some).bits == 2 ? 0 : 2;
}
