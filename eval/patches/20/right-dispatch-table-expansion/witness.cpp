#include "lib.hpp"
#include <utility>

template <int Code>
struct op {
    static constexpr int code = Code;
};
struct legacy {
    enum { code = 5 };
    legacy() = delete;
};
struct wide {
    static constexpr long long code = 6;
};

using opcodes::instruction_set;
using opcodes::slot_of;
struct machine : instruction_set<op<-1>, legacy, op<5>, wide> {};

static_assert(slot_of(instruction_set<>{}, 0) == 0);
static_assert(slot_of(instruction_set<op<0>>{}, 0) == 0);
static_assert(slot_of(instruction_set<op<0>>{}, 1) == 1);
static_assert(slot_of(machine{}, -1) == 0);
static_assert(slot_of(machine{}, 5) == 1);
static_assert(slot_of(machine{}, 0) == 4);
static_assert(noexcept(slot_of(machine{}, 0)));

template <int... I>
constexpr std::size_t in_many(std::integer_sequence<int, I...>) { return slot_of(instruction_set<op<I>...>{}, 299); }
static_assert(in_many(std::make_integer_sequence<int, 300>{}) == 299);

int main()
{
    volatile int code = 6;
    return slot_of(machine{}, code) == 3 ? 0 : 1;
}
