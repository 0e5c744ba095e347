#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using infusion::Dose;
using infusion::total;

static_assert(total().micrograms == 0 && total().peak_drug == -1);
static_assert(total(Dose<4>{0}).peak_drug == -1);
static_assert(total(Dose<1>{7}, Dose<2>{9}, Dose<3>{9}).peak_drug == 2);
static_assert(total(Dose<1>{0xffffffffu}, Dose<1>{1}).micrograms == 0x100000000ull);
static_assert(noexcept(total(Dose<1>{1})));

template <int... I>
infusion::Totals many(std::integer_sequence<int, I...>) { return total(Dose<I>{2}...); }

int main() {
    const auto t = many(std::make_integer_sequence<int, 300>{});
    CHECK(t.micrograms == 600 && t.peak == 2 && t.peak_drug == 0);
    return 0;
}
