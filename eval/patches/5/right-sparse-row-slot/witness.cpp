#include "lib.hpp"
#include <utility>
using namespace staticsparse;

struct named_row : row_pattern<9, 4> {};
static_assert(slot_of(row_pattern<>{}, 0) == not_stored);
static_assert(slot_of(row_pattern<5>{}, 0) == not_stored);
static_assert(slot_of(row_pattern<0>{}, 0) == 0);
static_assert(slot_of(row_pattern<7, 2, 7, 2>{}, 2) == 1);
static_assert(slot_of(row_pattern<3, -1>{}, -1) == 1);
static_assert(slot_of(named_row{}, 4) == 1);
static_assert(!is_stored(named_row{}, 0));
static_assert(noexcept(slot_of(named_row{}, 0)));

template <int... Is>
int dense(int col, std::integer_sequence<int, Is...>) { return slot_of(row_pattern<Is...>{}, col); }

int main() {
    volatile int col = 299;
    if (dense(col, std::make_integer_sequence<int, 300>{}) != 299) return 1;
    return dense(col + 1, std::make_integer_sequence<int, 300>{}) == not_stored ? 0 : 2;
}
