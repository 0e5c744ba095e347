// Edges: an empty table, a missing line, a shared line, negative lines, tag dispatch, 300 lines.
#include "lib.hpp"
#include <utility>

using nvic::irq_table;
using nvic::slot_of;

static_assert(slot_of<3, irq_table<>>::value == 0, "empty");
static_assert(slot_of<3, irq_table<3>>::value == 0, "only");
static_assert(slot_of<3, irq_table<1, 2>>::value == 2, "missing");
static_assert(slot_of<3, irq_table<1, 3, 3, 4>>::value == 1, "shared");
static_assert(slot_of<-1, irq_table<-14, 0, -1>>::value == 2, "negative");
static_assert(std::is_base_of<std::integral_constant<std::size_t, 1>, slot_of<7, irq_table<5, 7>>>::value, "tag");

template <int... I>
constexpr std::size_t last_slot(std::integer_sequence<int, I...>) {
    return slot_of<299, irq_table<I...>>::value;
}
static_assert(last_slot(std::make_integer_sequence<int, 300>{}) == 299, "long");

int main() { return slot_of<7, irq_table<5, 7>>{}() == 1 ? 0 : 1; }
