// Edges: an empty table, order, incomplete tags, an lvalue-only visitor, odd results, a long table.
#include "lib.hpp"
#include <utility>

struct Cutoff;
struct Drive;

struct [[nodiscard]] Status {
    template <class T> void operator,(T&&) const = delete;
};

struct Recorder {
    std::size_t trace = 0;
    Recorder() = default;
    Recorder(const Recorder&) = delete;
    Status operator()(knobs::Slot<Cutoff> s) & { trace = trace * 100 + 10 + s.host_index; return {}; }
    void operator()(knobs::Slot<Drive> s) & { trace = trace * 100 + 20 + s.host_index; }
};

template <int> using Same = Drive;
template <int... I>
constexpr std::size_t index_sum(std::integer_sequence<int, I...>) {
    std::size_t sum = 0;
    knobs::for_each_param(knobs::Table<Same<I>...>{}, [&sum](auto slot) { sum += slot.host_index; });
    return sum;
}
static_assert(index_sum(std::make_integer_sequence<int, 0>{}) == 0);
static_assert(index_sum(std::make_integer_sequence<int, 300>{}) == 44850);

int main() {
    Recorder r;
    knobs::for_each_param(knobs::Table<>{}, r);
    if (r.trace != 0) return 1;
    knobs::for_each_param(knobs::Table<Cutoff, Drive, Cutoff>{}, std::move(r), 3);
    return r.trace == 132415 ? 0 : 2;
}
